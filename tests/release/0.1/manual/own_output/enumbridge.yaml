enumbridge: 1
name: sdk
enums:
  app.Speed: {members: [LOW, HIGH]}
  wire.Speed: {domain: app.Speed, kind: string, members: [high, low]}
outputs:
  typescript: {dir: generated/ts, templates: templates/ts}
