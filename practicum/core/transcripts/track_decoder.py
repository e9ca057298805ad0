"""The child process in which FFmpeg reads a recording. `sound_track.decode` runs it.

It writes a line of JSON about the sound track, and then 16-bit stereo samples. The key of an
encrypted file comes on standard input.
"""

import json
import os
import sys
from typing import BinaryIO, cast

from practicum.core.models import decoder
from practicum.core.transcripts.spool import Decrypted

_GUESSED = ("mp3", "aac", "amr")
"""These need not state their length, and FFmpeg then guesses it from their first moments."""


def measure(source: BinaryIO, most: float) -> dict[str, float]:
    """Add up the packets without decoding them, which is quick and trusts no header."""
    import av

    with decoder.opened(source) as container:
        if not (tracks := container.streams.audio):
            return {"tracks": 0, "seconds": 0, "stated": 0}
        tick, seconds = float(tracks[0].time_base or 0), 0.0
        stated = 0 if container.format.name in _GUESSED else (tracks[0].duration or 0) * tick
        if container.format.name.startswith("matroska") and len(container.streams) == 1:
            stated = (container.duration or 0) / av.time_base
        for packet in container.demux(audio=0):
            seconds += (packet.duration or 0) * tick
            if seconds > most:
                break
        return {"tracks": len(tracks), "seconds": seconds, "stated": stated}


def main(descriptor: int, most: float) -> int:
    key, source = sys.stdin.buffer.read(), cast(BinaryIO, os.fdopen(descriptor, "rb"))
    source = cast(BinaryIO, Decrypted(source, key)) if key else source
    source.seek(0)
    print(json.dumps(measure(source, most)), flush=True)
    source.seek(0)
    return decoder.write_samples(source, sys.stdout.buffer, most, 2)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), float(sys.argv[2])))
