# Any Debian image with Python 3.11 or newer will do: `make test-image` makes its own.
ARG BASE=docker.io/library/python:3.13-slim-trixie

FROM $BASE AS build
ENV PIP_NO_CACHE_DIR=1
WORKDIR /source
RUN python -m venv /opt/trakty
# A layer of their own, so that an upgrade seldom downloads them again.
COPY requirements.txt tools/install.py ./
RUN /opt/trakty/bin/python install.py requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY engine engine
COPY renderers renderers
COPY bot bot
RUN /opt/trakty/bin/pip install --quiet --no-deps --no-build-isolation . \
    && /opt/trakty/bin/pip uninstall --quiet --yes setuptools pip

FROM $BASE
# A new named volume takes its owner from this folder. There is no VOLUME line: it would give
# whoever forgets the volume an anonymous one, and Railway refuses it.
RUN useradd --uid 1000 --home-dir /data --no-create-home trakty \
    && install --directory --owner trakty --group trakty /data
COPY --from=build /opt/trakty /opt/trakty
# Compiled code is kept on the volume, so only the first start of a release compiles.
ENV PATH=/opt/trakty/bin:$PATH TRAKTY_DB=/data/trakty.db XDG_CACHE_HOME=/data/cache
# `trakty setup` saves .env here.
WORKDIR /data
# Only for a platform whose volumes belong to root.
ARG RUN_AS=1000:1000
USER $RUN_AS
HEALTHCHECK --interval=60s --timeout=30s --start-period=120s CMD ["trakty", "health"]
ENTRYPOINT ["trakty"]
CMD ["run"]
