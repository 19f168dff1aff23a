"""A link as a QR code."""

import io

import segno


def qr_svg(link: str) -> str:
    """It fills whatever room it is given, and has its own white margin."""
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(
        picture, kind="svg", xmldecl=False, omitsize=True, light="#fff", nl=False
    )
    return picture.getvalue().decode()
