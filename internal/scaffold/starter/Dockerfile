FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
COPY third_party third_party
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /out/barrow-raid . && mkdir /out/data

FROM gcr.io/distroless/static:nonroot
COPY --from=build /out/barrow-raid /barrow-raid
COPY --from=build --chown=nonroot:nonroot /out/data /data
ENV DECKWRIGHT_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/barrow-raid"]
CMD ["serve", "--addr", "0.0.0.0:8080"]
