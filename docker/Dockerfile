# From the project's root: docker build -f docker/Dockerfile -t crownhead .
# `tools/clean-root docker` runs these steps without Docker, and knows only the instructions used here.
FROM debian:12-slim AS build
COPY . /source/
RUN /source/run package

FROM debian:12-slim
COPY --from=build /source/build/release/crownhead_*.deb /tmp/
COPY docker/healthcheck /usr/local/bin/
# The user's number is fixed, so that a volume suits every later image.
RUN useradd --uid 10001 --user-group --home-dir /var/lib/crownhead --shell /usr/sbin/nologin crownhead \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/crownhead_*.deb \
 && rm -rf /tmp/crownhead_*.deb /var/lib/apt/lists/*
ENV CROWNHEAD_HOST=0.0.0.0
USER 10001:10001
VOLUME /var/lib/crownhead
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m CMD ["healthcheck"]
ENTRYPOINT ["crownhead"]
CMD ["serve"]
