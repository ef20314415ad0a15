import SwitchyardMatcher

/// Divides Swift source into tokens. It takes any bytes, and notes the first place where they cannot be Swift.
struct Lexer {
    /// A `// switchyard:` comment.
    struct Directive {
        let offset: Int
        /// The words after the colon.
        let words: [String]
        /// A place on the line of code that the comment ends or stands above.
        var subject: Int
    }

    /// The compiler has the same limit.
    static let depthLimit: Int = 256

    let bytes: [UInt8]
    var position: Int = 0
    private(set) var directives: [Directive] = []
    private(set) var fault: Int?

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        if isNext("#!") { skipLine() }
    }

    /// The byte at a place as a character, for comparing with ASCII.
    func character(at index: Int) -> Unicode.Scalar? {
        index >= 0 && index < bytes.count ? Unicode.Scalar(bytes[index]) : nil
    }

    var next: Unicode.Scalar? { character(at: position) }

    func isNext(_ text: String) -> Bool { bytes[min(position, bytes.count)...].starts(with: text.utf8) }

    mutating func fail(at offset: Int) { fault = fault ?? offset }

    /// Reads to the end of the file, or past the bracket that closes the one at `opener`.
    mutating func readTokens(opener: Int? = nil, depth: Int = 0) -> [Token] {
        var tokens: [Token] = []
        if depth > Self.depthLimit {
            fail(at: position)
            position = bytes.count
        }
        while true {
            let before = position
            let startsLine = skipSpaceAndComments()
            guard let first = next else {
                if let opener { fail(at: opener) }
                return tokens
            }
            if first == ")" || first == "]" || first == "}" {
                let expected: Unicode.Scalar = first == ")" ? "(" : first == "]" ? "[" : "{"
                if opener.flatMap(character) != expected { fail(at: position) }
                position += 1
                if opener != nil { return tokens }
                continue
            }
            let followsSpace = position > before
            var token = readToken(first, after: tokens, followsSpace: followsSpace, depth: depth)
            token.startsLine = startsLine
            token.followsSpace = followsSpace
            tokens.append(token)
        }
    }

    private mutating func readToken(_ first: Unicode.Scalar, after earlier: [Token], followsSpace: Bool, depth: Int)
        -> Token
    {
        let start = position
        if first == "(" || first == "[" || first == "{" {
            position += 1
            let children = readTokens(opener: start, depth: depth + 1)
            return Token(kind: .brackets, text: String(first), offset: start, children: children)
        }
        if first == "\"" || first == "#", let literal = readDelimitedLiteral(depth: depth) { return literal }
        if first == "/", Self.mayStartRegex(after: earlier, followsSpace: followsSpace), skipBareRegex() {
            return Token(kind: .literal, text: "\"", offset: start)
        }
        position += 1
        if first == "`" {
            while let next, next != "`", !next.endsLine { position += 1 }
            if next == "`" { position += 1 } else { fail(at: start) }
        } else if first == "#" || first.isInWord {
            while next?.isInWord == true { position += 1 }
        } else if first == ":", next == ":" {
            // `Module::Name` means to us what `Module.Name` does.
            position += 1
            return Token(kind: .punctuation, text: ".", offset: start)
        } else {
            if first == "-", next == ">" { position += 1 }
            return Token(kind: .punctuation, text: text(from: start), offset: start)
        }
        return Token(kind: .word, text: text(from: start), offset: start)
    }

    /// A slash that touches the operand before it divides. Prefix operators may stand between the space and a regex.
    private static func mayStartRegex(after earlier: [Token], followsSpace: Bool) -> Bool {
        if earlier.last?.text == "func" || earlier.last?.text == "operator" { return false }
        if followsSpace { return true }
        for token in earlier.reversed() {
            guard token.kind == .punctuation else { return false }
            if token.followsSpace || [",", ":", ";"].contains(token.text) { return true }
        }
        return true
    }

    private func text(from start: Int) -> String { String(decoding: bytes[start..<position], as: UTF8.self) }

    /// Returns whether the next token is the first of its line.
    private mutating func skipSpaceAndComments() -> Bool {
        var startsLine = position == 0
        var above: [Directive] = []
        while let first = next {
            if first.value <= 0x20 {
                startsLine = startsLine || first.endsLine
                position += 1
            } else if first == "/", character(at: position + 1) == "/" {
                guard let directive = readLineComment() else { continue }
                if startsLine { above.append(directive) } else { directives.append(directive) }
            } else if first == "/", character(at: position + 1) == "*" {
                startsLine = skipBlockComment() || startsLine
            } else {
                break
            }
        }
        for var directive in above {
            directive.subject = position
            directives.append(directive)
        }
        return startsLine
    }

    private mutating func readLineComment() -> Directive? {
        let start = position
        let marker = "switchyard:"
        position += 2
        while next == " " || next == "\t" { position += 1 }
        let words = isNext(marker) ? position + marker.utf8.count : nil
        skipLine()
        return words.map {
            let words = text(from: $0).split { $0.isWhitespace || $0 == "," }.map(String.init)
            return Directive(offset: start, words: words, subject: start)
        }
    }

    private mutating func skipLine() {
        while next?.endsLine == false { position += 1 }
    }

    /// Returns whether the comment holds a line break.
    private mutating func skipBlockComment() -> Bool {
        let start = position
        var depth = 0
        var hasBreak = false
        while let first = next {
            position += 1
            hasBreak = hasBreak || first.endsLine
            guard first == "/" && next == "*" || first == "*" && next == "/" else { continue }
            position += 1
            depth += first == "/" ? 1 : -1
            if depth == 0 { return hasBreak }
        }
        fail(at: start)
        return hasBreak
    }
}

extension Unicode.Scalar {
    var endsLine: Bool { value == 0x0A || value == 0x0D }

    /// Every byte past ASCII counts, so an operator such as `×` joins the words that it touches.
    fileprivate var isInWord: Bool {
        !isASCII || UInt8(value).isLetter || UInt8(value).isDigit || self == "_" || self == "$"
    }
}
