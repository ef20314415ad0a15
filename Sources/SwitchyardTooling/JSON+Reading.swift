extension JSON {
    /// Reads a file of strict JSON, in any encoding that a route file may have. An error has the place and the cause.
    package init(bytes: [UInt8], name: String, valueLimit: Int = .max) throws(InputError) {
        var lines = LineReader(bytes: bytes, name: name)
        var texts: [[Unicode.Scalar]] = []
        while let line = try lines.next() { texts.append(Array(try line.text(file: name).unicodeScalars)) }
        var parser = JSONParser(name: name, lines: texts.isEmpty ? [[]] : texts, valueLimit: valueLimit)
        self = try parser.document()
    }
}

private struct JSONParser {
    private static let depthLimit: Int = 64

    let name: String
    let lines: [[Unicode.Scalar]]
    let valueLimit: Int
    var valueCount: Int = 0
    var row: Int = 0
    var column: Int = 0

    /// The next scalar of this line. No token of JSON goes on over a line's end.
    private var next: Unicode.Scalar? { column < lines[row].count ? lines[row][column] : nil }
    private var place: TextPlace { TextPlace(line: row + 1, column: column + 1) }

    mutating func document() throws(InputError) -> JSON {
        skipSpace()
        guard next != nil else { throw InputError(file: name, place: place, "the file is empty; expected JSON") }
        let document = try value(depth: 0)
        skipSpace()
        guard next == nil else { throw unexpected("the end of the file") }
        return document
    }

    private mutating func value(depth: Int) throws(InputError) -> JSON {
        skipSpace()
        let start = place
        guard depth <= Self.depthLimit else { throw error("values are nested more than \(Self.depthLimit) deep") }
        valueCount += 1
        guard valueCount <= valueLimit else {
            let message = "the file passes the limit of \(valueLimit) JSON values here; \(RouteFile.Size.advice)"
            throw InputError(file: name, place: start, message)
        }
        if take("{") {
            var members: [JSON.Member] = []
            while try hasItem(before: "}", isFirst: members.isEmpty) {
                guard next == "\"" else { throw unexpected("a key in double quotes") }
                let key = try string()
                skipSpace()
                guard take(":") else { throw unexpected("':' after the key") }
                members.append((key, try value(depth: depth + 1)))
            }
            return JSON(content: .object(members), place: start)
        }
        if take("[") {
            var values: [JSON] = []
            while try hasItem(before: "]", isFirst: values.isEmpty) { values.append(try value(depth: depth + 1)) }
            return JSON(content: .array(values), place: start)
        }
        if next == "\"" { return JSON(content: .string(try string()), place: start) }
        if take("true") { return JSON(content: .bool(true), place: start) }
        if take("false") { return JSON(content: .bool(false), place: start) }
        if take("null") { return JSON(content: .null, place: start) }
        return JSON(content: .number(try number()), place: start)
    }

    /// Moves to the next item of an array or object, or past its closing bracket.
    private mutating func hasItem(before closer: String, isFirst: Bool) throws(InputError) -> Bool {
        skipSpace()
        if take(closer) { return false }
        if isFirst { return true }
        let comma = place
        guard take(",") else { throw unexpected("',' or '\(closer)'") }
        skipSpace()
        if take(closer) { throw error("JSON allows no comma before '\(closer)'; remove it", at: comma) }
        return true
    }

    private mutating func number() throws(InputError) -> String {
        let start = column
        _ = take("-")
        guard take("0") || takeDigits() else { throw unexpected("a value") }
        if take("."), !takeDigits() { throw unexpected("a digit") }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            guard takeDigits() else { throw unexpected("a digit") }
        }
        return String(scalars: lines[row][start..<column])
    }

    private mutating func string() throws(InputError) -> String {
        let start = place
        column += 1
        var text = ""
        while let scalar = next {
            guard scalar.value >= 0x20 else { throw error("a string holds the control character \(scalar.notation)") }
            column += 1
            if scalar == "\"" { return text }
            text.unicodeScalars.append(scalar == "\\" ? try escape() : scalar)
        }
        throw error("this string has no closing quote", at: start)
    }

    private mutating func escape() throws(InputError) -> Unicode.Scalar {
        let start = TextPlace(line: row + 1, column: column)
        for (letter, meaning) in zip(#""\/bfnrt"#, "\"\\/\u{8}\u{C}\n\r\t".unicodeScalars) where take(String(letter)) {
            return meaning
        }
        guard take("u"), var value = takeCodeUnit() else {
            throw error(#"this is not an escape of JSON; write a backslash as \\"#, at: start)
        }
        if value & 0xFC00 == 0xD800, take("\\u"), let trail = takeCodeUnit(), trail & 0xFC00 == 0xDC00 {
            value = 0x10000 + (value & 0x3FF) << 10 + (trail & 0x3FF)
        }
        guard let scalar = Unicode.Scalar(value) else { throw error("half of a surrogate pair", at: start) }
        return scalar
    }

    private mutating func takeCodeUnit() -> UInt32? {
        let digits = lines[row][column...].prefix(4)
        guard digits.count == 4, digits.allSatisfy({ $0.properties.isASCIIHexDigit }) else { return nil }
        column += 4
        return UInt32(String(scalars: digits), radix: 16)
    }

    private mutating func takeDigits() -> Bool {
        let start = column
        while let next, ("0"..."9").contains(next) { column += 1 }
        return column > start
    }

    private mutating func take(_ token: String) -> Bool {
        guard lines[row][column...].starts(with: token.unicodeScalars) else { return false }
        column += token.unicodeScalars.count
        return true
    }

    private mutating func skipSpace() {
        while true {
            while next == " " || next == "\t" { column += 1 }
            guard next == nil, row + 1 < lines.count else { return }
            row += 1
            column = 0
        }
    }

    private func unexpected(_ wanted: String) -> InputError {
        guard let next else { return error("expected \(wanted), but the file ends") }
        let found =
            switch next {
            case "/", "#": "a comment, which JSON does not allow"
            case "'", "“", "”", "‘", "’": "\(next), where JSON has only the straight double quote"
            case "`": "'`'; this looks like a Markdown fence around the JSON"
            case "<": "'<'; this looks like HTML or XML"
            case "!"..."~": "'\(next)'"
            default: "the character \(next.notation)"
            }
        return error("expected \(wanted), but found \(found)")
    }

    private func error(_ message: String, at place: TextPlace? = nil) -> InputError {
        let place = place ?? self.place
        return InputError(
            file: name, place: place, "invalid JSON: \(message)", source: String(scalars: lines[place.line - 1]))
    }
}
