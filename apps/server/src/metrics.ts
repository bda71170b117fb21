import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

/** A node's figures, for Prometheus. */
export class Metrics {
  readonly registry = new Registry();
  private readonly messages = new Counter({
    name: "snooker_messages_total",
    help: "Messages from clients, by name and by result: ok, or a refusal's code",
    labelNames: ["name", "result"],
    registers: [this.registry],
  });
  private readonly moves = new Histogram({
    name: "snooker_move_seconds",
    help: "From a move's arrival until it is refereed and stored",
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.registry],
  });

  /** Counts an answered message. */
  answered(name: string, result: string, seconds: number): void {
    this.messages.inc({ name, result });
    if (name === "move" && result === "ok") this.moves.observe(seconds);
  }

  /** Adds a figure that is read when it is asked for. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  /** Adds the process's own figures, such as its memory and the delay of its event loop. */
  includeProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
