FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# The commit, for --version and /health.
ARG BUILD
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w -X github.com/deckwright/deckwright/internal/release.commit=$BUILD" -o /out/deckwright ./cmd/deckwright
RUN mkdir /out/data /out/tmp

# One static program, and the certificates by which it trusts mail servers and Discord.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /out/data /data
COPY --from=build --chown=65532:65532 /out/tmp /tmp
COPY --from=build /out/deckwright /deckwright
USER 65532:65532
ENV DECKWRIGHT_ADDR=:8080 DECKWRIGHT_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s CMD ["/deckwright", "admin", "health"]
ENTRYPOINT ["/deckwright"]
CMD ["serve"]
