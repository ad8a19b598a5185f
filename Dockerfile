# docker build -t container-bot .
# docker run -d --restart unless-stopped --stop-timeout 30 -e DISCORD_TOKEN -v container-bot:/data container-bot

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

# Fonts, time zones, TLS roots and SQLite are all inside the binary.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home container-bot && install -d -o container-bot -m 700 /data
COPY --from=build /installed/bin/container-bot /usr/local/bin/
COPY LICENSE assets/fonts/OFL.txt /usr/share/doc/container-bot/
USER 10001
WORKDIR /data
VOLUME /data
ENV CONTAINER_DATABASE=/data/container.db
ENTRYPOINT ["container-bot"]
CMD ["run"]
