"use strict";
// Scripts only add controls. They write text with textContent, never as markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

for (const box of document.querySelectorAll(".copyable")) {
  const text = box.firstElementChild;
  const button = element("button", { ariaLive: "polite" }, "Copy");
  button.onclick = async () => {
    getSelection().selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(text.textContent);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected"; // the browser refused, so copying is left to the reader
    }
  };
  button.onblur = () => (button.textContent = "Copy");
  box.append(button);
}

for (const route of document.querySelectorAll(".route")) {
  const picture = route.ownerSVGElement;
  const places = route.getAttribute("points").split(" ");
  if (places.length < 2) continue;
  const numbers = [...picture.querySelectorAll(".numbers text")];
  const last = places.length - 1;
  const here = document.createElementNS(picture.namespaceURI, "circle");
  here.setAttribute("class", "here");
  picture.append(here);
  const slider = element("input", { type: "range", max: last, value: last, ariaLabel: "Step" });
  const status = element("output");
  const show = () => {
    const step = slider.valueAsNumber;
    const [x, y] = places[step].split(",");
    route.setAttribute("points", places.slice(0, step + 1).join(" "));
    numbers.forEach((number, index) => number.classList.toggle("later", index > step));
    picture.classList.toggle("stepping", step < last);
    here.setAttribute("cx", x);
    here.setAttribute("cy", y);
    here.setAttribute("r", step < last ? 13 : 0);
    status.textContent = `Step ${numbers[step].textContent} of ${numbers[last].textContent}`;
    slider.ariaValueText = status.textContent;
  };
  const mover = (sign, ariaLabel, by) => {
    const onclick = () => {
      slider.value = (slider.valueAsNumber + by + places.length) % places.length;
      show();
    };
    return element("button", { ariaLabel, onclick }, sign);
  };
  slider.oninput = show;
  const controls = [mover("‹", "Previous step", -1), slider, mover("›", "Next step", 1), status];
  picture.after(element("div", { className: "stepper" }, ...controls));
  show();
}
