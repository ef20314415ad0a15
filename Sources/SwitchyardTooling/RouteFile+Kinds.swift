/// Files of other kinds get one error, and not one for each line.
extension RouteFile {
    /// What every such error says about the right form.
    static let form: String = "a route file has one '[METHOD ]PATTERN' a line"

    static func kind(of lines: LineReader) throws(InputError) -> FileKind? {
        var lines = lines
        var head: [LineReader.Line] = []
        while head.count < FileKind.lineCount, var line = try lines.next() {
            line.bytes = line.bytes.prefix(1 << 14)
            if !line.isFiller { head.append(line) }
        }
        return FileKind(head)
    }

    static func refusal(of kind: FileKind, name: String) -> InputError {
        let cure =
            switch kind {
            case .yaml: "if it is OpenAPI, convert it to JSON, as with 'yq -o json'; otherwise \(form)"
            case .log, .exportedTable, .xml("urlset"):
                "give its links to 'switchyard match ROUTES' on standard input, or to --urls; \(form)"
            case .xml("manifest"): "write out its intent filters; \(form), such as https://shop.example/item/{*rest}"
            case .printedTable: "keep only its methods and patterns, since \(form)"
            default: "\(form), and OpenAPI in JSON is read too"
            }
        let message = "the file is \(kind.name), not a route file; \(cure)"
        return InputError(file: name, place: TextPlace(line: 1, column: 1), message)
    }
}
