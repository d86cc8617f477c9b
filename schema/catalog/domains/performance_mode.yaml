# What a runtime tunes for. Some name a level of speed and power, and others a goal.
enumbridge: 2
domains:
  performance_mode:
    none: {doc: "No preference."}

    # Levels.
    low: {doc: "The least power, at the cost of speed."}
    medium:
    high:
    extreme:

    # Goals.
    latency: {doc: "The soonest single answer."}
    throughput: {doc: "The most answers over time."}
