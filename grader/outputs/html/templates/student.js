
// Not every browser unfolds a listing for a link to one of its lines.
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const listing = target?.closest("details");
  if (listing && !listing.open) {
    listing.open = true;
    target.scrollIntoView();
  }
}
addEventListener("hashchange", revealTarget);
revealTarget();
