"""Zip files, read and written in memory alone."""

import io
import struct
import zipfile
import zlib
from collections.abc import Mapping

from takuban.common.messages import Refusal

SIGNATURE = b"PK\x03\x04"
LARGEST_UNPACKED = 100 << 20

# zipfile can stop only these part-way, so only these are safe from a false size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_FAULTS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError)


def unpack(data: bytes) -> dict[str, bytes]:
    """Each file by its path in the archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if member.file_size]
            if sum(member.file_size for member in members) > LARGEST_UNPACKED:
                raise Refusal(
                    "This archive unpacks to more than the limit of {limit} MB.", limit=LARGEST_UNPACKED >> 20
                )
            if any(member.flag_bits & 1 or member.compress_type not in _METHODS for member in members):
                raise Refusal("This archive has a password or an unusual compression. Make an ordinary zip.")
            files = {}
            for member in members:
                with archive.open(member) as file:
                    files[member.filename] = file.read(member.file_size)
            return files
    except _FAULTS as error:
        raise Refusal("This archive is cut short or damaged. Save it again.") from error


def pack(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
