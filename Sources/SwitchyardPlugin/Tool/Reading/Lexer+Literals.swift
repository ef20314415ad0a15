extension Lexer {
    /// Reads a string in any of its forms, or a regex between `#/` and `/#`. Nil, and nothing read, if neither is next.
    mutating func readDelimitedLiteral(depth: Int) -> Token? {
        let start = position
        while next == "#" { position += 1 }
        let hashes = String(repeating: "#", count: position - start)
        var token = Token(kind: .literal, text: "\"", offset: start)
        if next == "\"" {
            token.string = readString(hashes: hashes, depth: depth)
        } else if next == "/" {
            position += 1
            while next != nil, !isNext("/" + hashes) { position += next == "\\" ? 2 : 1 }
            if next == nil { fail(at: start) }
            position = min(position + 1 + hashes.count, bytes.count)
        } else {
            position = start
            return nil
        }
        return token
    }

    /// Passes over `/…/` if the compiler would take it for a regex: on one line, with no space just inside either
    /// slash, and with no `)` that it did not open.
    mutating func skipBareRegex() -> Bool {
        var index = position + 1
        var groups = 0
        var classes = 0
        if character(at: index) == " " || character(at: index) == "\t" { return false }
        var endsInSpace = false
        while let next = character(at: index), !next.endsLine, groups >= 0 {
            index += 1
            switch next {
            case "/":
                if endsInSpace || character(at: index) == "/" || character(at: index) == "*" { return false }
                position = index
                return true
            case "\\": index += 1
            case "[": classes += 1
            case "]": classes = max(classes - 1, 0)
            case "(" where classes == 0: groups += 1
            case ")" where classes == 0: groups -= 1
            default: break
            }
            endsInSpace = next == " " || next == "\t"
        }
        return false
    }

    private mutating func readString(hashes: String, depth: Int) -> StringLiteral? {
        let start = position
        // `#"""#` is one quotation mark, so three open a block only at the end of a line.
        let isBlock =
            isNext("\"\"\"")
            && bytes[(position + 3)...].first { $0 != 0x20 && $0 != 0x09 }.map {
                Unicode.Scalar($0).endsLine
            } == true
        let closer = (isBlock ? "\"\"\"" : "\"") + hashes
        let escape = "\\" + hashes
        position += isBlock ? 3 : 1
        let body = position
        var isInterpolated = false
        while let first = next, isBlock || !first.endsLine {
            if first == "\"", isNext(closer) {
                let range = body..<position
                position += closer.count
                if isInterpolated { return nil }
                return Self.unescaped(isBlock ? block(in: range) : scalars(in: range), hashes.count, range.upperBound)
            }
            guard first == "\\", isNext(escape) else {
                position += 1
                continue
            }
            position = min(position + escape.count + 1, bytes.count)
            if character(at: position - 1) == "(" {
                isInterpolated = true
                _ = readTokens(opener: position - 1, depth: depth + 1)
            }
        }
        fail(at: start)
        return nil
    }

    private typealias Placed = (scalar: Unicode.Scalar, offset: Int)

    private func scalars(in range: Range<Int>) -> [Placed] {
        var offset = range.lowerBound
        return String(decoding: bytes[range], as: UTF8.self).unicodeScalars.map { scalar in
            defer { offset += UTF8.width(scalar) }
            return (scalar, offset)
        }
    }

    /// The lines between `"""` and `"""`, without the indentation of the latter.
    private func block(in range: Range<Int>) -> [Placed] {
        let lines = scalars(in: range)
            .filter { $0.scalar != "\r" || character(at: $0.offset + 1) != "\n" }
            .split(omittingEmptySubsequences: false) { $0.scalar.endsLine }
        let indentation = lines.last?.count ?? 0
        let kept = lines.dropFirst().dropLast().flatMap { line -> [Placed] in
            let lineBreak: Placed = ("\n", (line.last?.offset ?? range.lowerBound) + 1)
            return Array(line.dropFirst(indentation)) + [lineBreak]
        }
        return kept.dropLast()
    }

    /// Nil for an escape that the compiler will reject.
    private static func unescaped(_ scalars: [Placed], _ hashes: Int, _ end: Int) -> StringLiteral? {
        var literal = StringLiteral()
        var rest = scalars[...]
        while var placed = rest.popFirst() {
            if placed.scalar == "\\", rest.prefix(hashes).filter({ $0.scalar == "#" }).count == hashes {
                rest = rest.dropFirst(hashes).drop { $0.scalar == " " || $0.scalar == "\t" }
                guard let letter = rest.popFirst()?.scalar else { return nil }
                switch letter {
                case "\n": continue
                case "0": placed.scalar = "\0"
                case "n": placed.scalar = "\n"
                case "r": placed.scalar = "\r"
                case "t": placed.scalar = "\t"
                case "\\", "\"", "'": placed.scalar = letter
                case "u":
                    let digits = rest.dropFirst().prefix { $0.scalar != "}" }.map { Character($0.scalar) }
                    guard let code = UInt32(String(digits), radix: 16), let scalar = Unicode.Scalar(code) else {
                        return nil
                    }
                    placed.scalar = scalar
                    rest = rest.dropFirst(digits.count + 2)
                default: return nil
                }
            }
            literal.text.unicodeScalars.append(placed.scalar)
            literal.offsets.append(placed.offset)
        }
        literal.offsets.append(end)
        return literal
    }
}
