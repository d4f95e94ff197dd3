"""Builds the folders and archives that students and LMSs make."""

import io
import tarfile
import zipfile


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    """A None stands for a link to /etc/passwd."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if content is None:
                member.type, member.linkname = tarfile.SYMTYPE, "/etc/passwd"
            member.size = len(as_bytes(content or b""))
            archive.addfile(member, io.BytesIO(as_bytes(content or b"")))
    return buffer.getvalue()


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_bytes(content))
    return folder


def gradescope_record(number, people, time, history=()):
    lines = [f"submission_{number}:", "  :submitters:"]
    for name, sid, email in people:
        lines += [f"  - :name: {name}", f"    :sid: '{sid}'", f"    :email: {email}"]
    lines += [f"  :created_at: {time}.123456000 Z", "  :score: 0.0", "  :results:"]
    lines += ["    output: |", "      :submitters:", "      submission_9:", "", "      ..."]
    lines += ["  :history:" + " []" * (not history)]
    for earlier in history:
        lines += [f"  - :created_at: {earlier}.000000000 Z", "    :results:", "      score: 1.0"]
    return "\n".join(lines) + "\n"
