"""Files by their paths, as one zip archive."""

import io
import zipfile

Files = dict[str, bytes]


def zipped(files: Files) -> bytes:
    """The same files give the same bytes, so an unchanged site is not downloaded again."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # or a web host could not read it once unpacked
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
