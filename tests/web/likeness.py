"""Whether the page has printed what the native program does."""
import fitz
import numpy


def assert_alike(picture, other):
    """To a few shades: the two builds' arithmetic differs in its last bit, which can move a point of the art."""
    a, b = (numpy.frombuffer(each.samples, numpy.uint8).astype(int) for each in (picture, other))
    assert abs(a - b).max() <= 16


def assert_same_pages(sandtable, pdf, *command):
    sandtable(*command, "-o", "native.pdf")
    ours, native = fitz.open("pdf", pdf), fitz.open(sandtable.folder / "native.pdf")
    assert [(page.rect, page.get_text()) for page in ours] == [(page.rect, page.get_text()) for page in native]
    for page, other in zip(ours, native):
        assert_alike(page.get_pixmap(dpi=60), other.get_pixmap(dpi=60))
