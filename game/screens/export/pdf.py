"""A PDF of pictures. It can hold a PNG's compressed pixels as they are, so nothing is lost."""

import struct
from collections.abc import Iterable, Iterator
from typing import BinaryIO

_CATALOGUE, _PAGES, _DETAILS = 1, 2, 3  # object numbers; three more follow for each page


def write_pdf(file: BinaryIO, pngs: Iterable[bytes], inches: float, title: str) -> None:
    """Each PNG must be 8-bit RGB, and becomes a page that is `inches` wide."""
    offsets: dict[int, int] = {}

    def put(number: int, entries: str, stream: bytes | None = None) -> None:
        offsets[number] = file.tell()
        length = "" if stream is None else f" /Length {len(stream)}"
        file.write(f"{number} 0 obj\n<< {entries}{length} >>\n".encode())
        if stream is not None:
            file.write(b"stream\n" + stream + b"\nendstream\n")
        file.write(b"endobj\n")

    file.write(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
    pages: list[str] = []
    for png in pngs:
        page, drawing, picture = (_DETAILS + 3 * len(pages) + n for n in (1, 2, 3))
        columns, rows = struct.unpack_from(">II", png, 16)
        width, height = f"{72 * inches:.2f}", f"{72 * inches * rows / columns:.2f}"
        put(
            page,
            f"/Type /Page /Parent {_PAGES} 0 R /MediaBox [0 0 {width} {height}] "
            f"/Contents {drawing} 0 R /Resources << /XObject << /Picture {picture} 0 R >> >>",
        )
        put(drawing, "", f"{width} 0 0 {height} 0 0 cm /Picture Do".encode())
        put(
            picture,
            f"/Type /XObject /Subtype /Image /Width {columns} /Height {rows} "
            "/ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /FlateDecode "
            f"/DecodeParms << /Predictor 15 /Colors 3 /Columns {columns} >>",
            b"".join(_pixel_chunks(png)),
        )
        pages.append(f"{page} 0 R")
    put(_CATALOGUE, f"/Type /Catalog /Pages {_PAGES} 0 R")
    put(_PAGES, f"/Type /Pages /Kids [{' '.join(pages)}] /Count {len(pages)}")
    put(_DETAILS, f"/Title <feff{title.encode('utf-16-be', 'replace').hex()}> /Creator (Crownhead)")
    start, size = file.tell(), len(offsets) + 1
    places = "".join(f"{offsets[number]:010} 00000 n \n" for number in range(1, size))
    file.write(
        f"xref\n0 {size}\n0000000000 65535 f \n{places}"
        f"trailer\n<< /Size {size} /Root {_CATALOGUE} 0 R /Info {_DETAILS} 0 R >>\n"
        f"startxref\n{start}\n%%EOF\n".encode()
    )


def _pixel_chunks(png: bytes) -> Iterator[bytes]:
    at = 8  # past the signature
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            yield png[at + 8 : at + 8 + length]
        at += length + 12
