# What a runtime tunes for. Some name a level and others a goal; a level is never a goal.
enumbridge: 1
domains:
  performance_mode:
    none: {doc: "No preference."}

    # Levels.
    low:
    medium:
    high:
    extreme:

    # Goals.
    latency: {doc: "The soonest single answer."}
    throughput: {doc: "The most answers over time."}
