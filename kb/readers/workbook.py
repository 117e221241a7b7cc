"""Excel workbooks, with each cell as Excel shows it."""

import re
import warnings
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook
from openpyxl.cell import Cell, MergedCell
from openpyxl.worksheet.worksheet import Worksheet

from felicity.kb.errors import UsageError
from felicity.kb.readers.grid import find_table
from felicity.kb.readers.parts import choose_part
from felicity.kb.settings import TableSettings
from felicity.kb.sheet import Sheet, cell_text

_MAX_UNPACKED_BYTES = 100 << 20  # openpyxl needs about ten times as much memory

_DECORATION = re.compile(r"\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|\\(.)")
_NUMBER_FORMAT = re.compile(
    r'(?P<before>(?:"[^"]*"|[^#0"?])*)(?P<whole>[#0,]*[#0])(?:\.(?P<places>0+))?(?P<after>(?:"[^"]*"|[^#0"?.,])*)'
)


def read(path: Path, settings: TableSettings) -> Sheet:
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise UsageError(f"{path} unpacks to over the limit of 100 MiB. Save it as CSV.")
        with warnings.catch_warnings(action="ignore"):  # about features that a table does not need
            book = load_workbook(path, data_only=True, keep_links=False)
    except (BadZipFile, KeyError, ParseError) as error:
        raise UsageError(f"{path} is not an Excel workbook, or has a password. Save it again as .xlsx.") from error
    filled = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible" and sheet.max_row > 1]
    filled = [title for title in filled if book[title].max_column > 1] or filled  # one column is usually notes
    title = choose_part(path, book.sheetnames if settings.sheet else filled, settings.sheet)
    return find_table(str(path), _rows(book[title]))


def _rows(sheet: Worksheet) -> Iterator[list[str]]:
    # A cell merged down several rows belongs to each of them.
    spans = {
        (row, span.min_col): (span.min_row, span.min_col)
        for span in sheet.merged_cells.ranges
        for row in range(span.min_row, span.max_row + 1)
    }
    for number, row in enumerate(sheet.iter_rows(), 1):
        yield [_shown(sheet.cell(*spans[number, n]) if (number, n) in spans else cell) for n, cell in enumerate(row, 1)]


def _shown(cell: Cell | MergedCell) -> str:
    value = cell.value
    if cell.data_type == "e":  # such as #DIV/0!
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float) or not (form := _parse(cell.number_format)):
        return cell_text(value)
    number = Decimal(cell_text(value)) * (100 if "%" in re.sub('"[^"]*"', "", form["after"]) else 1)
    places = len(form["places"] or "")
    width = form["whole"].count("0") + bool(places) + places
    size = abs(number).scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    digits = f"{size:0{width}{',' if ',' in form['whole'] else ''}.{places}f}"
    return f"{'-' if number < 0 else ''}{form['before']}{digits}{form['after']}".replace('"', "")


@lru_cache(maxsize=256)
def _parse(number_format: str) -> re.Match[str] | None:
    """The format for positive numbers, if it is plain digits with text around them: money, percentages and codes."""
    plain = _DECORATION.sub(lambda found: f'"{found[1] or found[2] or ""}"', number_format.partition(";")[0])
    return _NUMBER_FORMAT.fullmatch(plain)
