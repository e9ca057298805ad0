"""The child process in which FFmpeg reads a stranger's file. `audio.decode` runs it.

It reads the file on standard input, and writes 16-bit samples. It imports nothing of ours, so that
it starts quickly.
"""

import io
import sys
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from av.container import InputContainer

RATE = 16_000
FORMATS = "ogg,wav,w64,mp3,mov,matroska,flac,aac,amr,aiff,caf,asf,avi"
"""Playlists are left out, since they would have FFmpeg open other files and addresses."""
DAMAGED, NO_SOUND = 3, 4


def opened(source: BinaryIO) -> "InputContainer":
    import av

    options = {"format_whitelist": FORMATS, "protocol_whitelist": "none"}
    return av.open(source, "r", options=options, metadata_errors="ignore")


def write_samples(source: BinaryIO, target: BinaryIO, seconds: float, channels: int) -> int:
    """Stop just past `seconds`, whatever length the file claims. Return the exit status."""
    import av

    room, status = 2 * channels * (round(seconds * RATE) + 1), 0
    with opened(source) as container:
        if not container.streams.audio:
            return NO_SOUND
        resampler = av.AudioResampler("s16", "mono" if channels == 1 else "stereo", RATE)
        for packet in container.demux(audio=0):
            try:
                frames = [f for f in packet.decode() if isinstance(f, av.AudioFrame)]
            except av.InvalidDataError:
                status = DAMAGED
                continue
            for frame in [*frames, *[None] * (packet.size == 0)]:
                for piece in resampler.resample(frame):
                    size = min(2 * channels * piece.samples, room)
                    room -= target.write(bytes(piece.planes[0])[:size])
            if room <= 0 or packet.size == 0:
                break
    return status


if __name__ == "__main__":
    given = sys.stdin.buffer
    file = given if given.seekable() else io.BytesIO(given.read())
    sys.exit(write_samples(file, sys.stdout.buffer, float(sys.argv[1]), int(sys.argv[2])))
