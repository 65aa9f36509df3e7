FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked && strip target/release/rungstone

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl tzdata \
    && rm -r /var/lib/apt/lists \
    && useradd --uid 10001 rungstone \
    && install --directory --owner rungstone /data
COPY --from=build /source/target/release/rungstone /usr/local/bin/
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 25565 8080
HEALTHCHECK --start-period=1m CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/health"]
ENTRYPOINT ["rungstone"]
CMD ["run", "--dir", "/data", "--web", "0.0.0.0:8080"]
