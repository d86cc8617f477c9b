enumbridge: 2
name: drop_in
use: [onnx.DataType]

enums:
  app.Element:
    domain: dtype
    native: {csharp: {type: App.Element}}
    members: {Float32: 1, Float16: 2, Int8: 3}

mappings:
  width:
    from: app.Element
    to: byte_size
    csharp: {name: WidthOf, parameter: element, returns: i32, file: Elements.cs, region: tables, class: Elements, error: raise}
  named:
    from: app.Element.label
    to: app.Element
    csharp: {file: Elements.cs, region: tables, class: Elements, visibility: private}
  from_onnx:
    from: onnx.DataType
    to: app.Element
    otherwise: refuse
    csharp: {takes: raw}

outputs:
  csharp: {dir: ., emit: mappings, bind: app, signature: {namespace: App, spell: {App: ""}}}
