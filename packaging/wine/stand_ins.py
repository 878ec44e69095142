"""Three libraries of Windows 10 that Qt needs and Wine 8 lacks, made with binutils.

They go into the prefix's system folder, and never into a bundle.
"""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ICU_VERSION = 78
COLOUR_PROFILE_CALLS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)
RETURN_ZERO = """
    .globl return_zero
return_zero:
    xor %eax, %eax
    ret
"""


def link(library: Path, exports: dict[str, str], assembly: str = "") -> None:
    """Make a DLL. Each export is a label of the assembly, or another library's ``name.call``."""
    lines = [f"LIBRARY {library.name}", "EXPORTS"]
    lines += [f"{name} = {target}" for name, target in exports.items()]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "exports.def").write_text("\n".join(lines) + "\n", encoding="ascii")
        Path(scratch, "code.s").write_text(assembly or "nop\n", encoding="ascii")
        for command in (
            ["as", "code.s", "-o", "code.o"],
            ["objcopy", "--output-target=pe-x86-64", "code.o", "code.obj"],
            ["ld", "-mi386pep", "--shared", "--entry=0", "code.obj", "exports.def", "-o", "made"],
        ):
            subprocess.run(command, cwd=scratch, check=True)
        library.unlink(missing_ok=True)  # It may be a link to Wine's own, which must not change.
        shutil.copy(Path(scratch, "made"), library)


def add_icu(system: Path, icu_libraries: Path, qt_core: Path) -> None:
    """Windows' ICU has no version in its names: pass Qt's calls on to an ICU that has."""
    for part in ("icuuc", "icudt"):
        shutil.copy(icu_libraries / f"{part}{ICU_VERSION}.dll", system)
    headers = subprocess.check_output(["objdump", "--private-headers", qt_core], text=True)
    calls = re.findall(r"\b(?:ucnv|UCNV)_\w+", headers)
    link(system / "icuuc.dll", {call: f"icuuc{ICU_VERSION}.{call}_{ICU_VERSION}" for call in calls})


def add_colour_profiles(system: Path) -> None:
    """Wine aborts when Qt asks for the screen's colour profile: answer that there is none."""
    link(system / "mscms.dll", dict.fromkeys(COLOUR_PROFILE_CALLS, "return_zero"), RETURN_ZERO)


def add_random_bytes(system: Path) -> None:
    """PDFium and Rust libraries ask for random bytes by a newer name than Wine knows."""
    link(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
