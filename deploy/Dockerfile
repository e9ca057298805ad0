# Two targets: `bot` holds no model code, and `worker` holds everything.
FROM python:3.11-slim AS build
ENV PATH=/opt/practicum/bin:$PATH PIP_NO_CACHE_DIR=1
WORKDIR /source
RUN python -m venv /opt/practicum
COPY requirements.txt deploy/requirements-bot.txt ./
RUN pip install -c requirements.txt -r requirements-bot.txt

FROM build AS build-bot
COPY pyproject.toml README.md LICENSE ./
COPY practicum practicum
RUN pip install --no-deps .

FROM build AS build-worker
RUN apt-get update && apt-get install -y --no-install-recommends build-essential
# llama.cpp compiles for the building machine's CPU. Its own layer spares that on a code change.
# The Makefile says why it leaves Intel's matrix tiles alone.
RUN CXXFLAGS="$(grep -qs amx_int8 /proc/cpuinfo && echo -mno-amx-int8)" \
    pip install -c requirements.txt llama-cpp-python
COPY deploy/install-cpu-torch.sh ./
RUN sh install-cpu-torch.sh /opt/practicum/bin/python requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY practicum practicum
# `--build-arg EXTRAS=[voice]` adds Piper, which is under the GPL.
ARG EXTRAS=
RUN pip install -c requirements.txt ".$EXTRAS"

FROM python:3.11-slim AS runtime
# A new named volume takes its owner and mode from the folder that it is mounted on.
RUN useradd --uid 10001 --create-home practicum \
    && install -d -o practicum -g practicum -m 700 /key /cache /backups
ENV PATH=/opt/practicum/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    PRACTICUM_KEY_FILE=/key/master.key \
    PRACTICUM_CACHE=/cache \
    HF_HOME=/cache/hub
WORKDIR /backups
ENTRYPOINT ["practicum"]

FROM runtime AS bot
COPY --from=build-bot /opt/practicum /opt/practicum
USER 10001

FROM runtime AS worker
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build-worker /opt/practicum /opt/practicum
USER 10001
