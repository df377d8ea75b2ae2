# Prometheus rules, for a job called deckwright that scrapes each replica's /metrics.
groups:
  - name: deckwright
    rules:
      - alert: IntegrityFailure
        # Not its increase, which misses a failure found before the first scrape.
        expr: deckwright_integrity_failures_total > 0
        labels: {severity: page}
        annotations: {summary: "Stored data is not what it should be. Read the CRITICAL lines of the log."}
      - alert: ReplicaDown
        expr: up{job="deckwright"} == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "A replica does not answer."}
      - alert: DatabaseFailing
        expr: rate(deckwright_store_errors_total[2m]) > 0
        for: 3m
        labels: {severity: page}
        annotations: {summary: "Reads or writes fail, so matches stand still."}
      - alert: RequestsFailing
        expr: sum(rate(deckwright_requests_total{status=~"5.."}[5m])) / sum(rate(deckwright_requests_total[5m])) > 0.02
        for: 5m
        labels: {severity: page}
        annotations: {summary: "More than 2% of requests fail."}
      - alert: SlowCommits
        expr: histogram_quantile(0.99, sum by (le) (rate(deckwright_commit_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: warn}
        annotations: {summary: "Moves wait for the database."}
      - alert: NoWakeUps
        expr: deckwright_nats_connected == 0 and deckwright_replicas > 1
        for: 5m
        labels: {severity: warn}
        annotations: {summary: "A replica has lost NATS, so its frames come late."}
      - alert: BotsQueueing
        expr: deckwright_bots_waiting > 20
        for: 10m
        labels: {severity: warn}
        annotations: {summary: "Bots wait for a core. Add cores or a replica."}
