"""Where ffmpeg is, or how to get it."""

import shutil

from ...errors import OutputError


def find_ffmpeg() -> str:
    needed = "ffmpeg is needed for .mp4, .pptx and .html, but"
    try:
        from imageio_ffmpeg import get_ffmpeg_exe

        program: str = get_ffmpeg_exe()
    except (ImportError, RuntimeError):
        raise OutputError(
            f"{needed} none was found: run pip install --force-reinstall imageio-ffmpeg, "
            "or install ffmpeg and set IMAGEIO_FFMPEG_EXE to its path"
        ) from None
    if not any(map(shutil.which, [program, f"{program}.exe"])):
        raise OutputError(
            f"{needed} IMAGEIO_FFMPEG_EXE names {program}, which is no program: correct or unset it"
        )
    return program
