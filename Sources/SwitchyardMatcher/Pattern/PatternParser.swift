import SwitchyardRegex

/// Reads a pattern's text once, left to right. This file reads its parts; the others read literals and parameters.
struct PatternParser {
    enum Part {
        case host, path, key, value
    }

    static var byteLimit: Int { 8 << 10 }
    static var parameterLimit: Int { 64 }

    let source: [UInt8]
    let engine: RegexEngine
    var result: ParsedPattern
    var position: Int = 0
    var parameterCount: Int = 0
    /// Where the optional parameter of the piece just read starts, if it is one.
    var optionalStart: Int?
    /// Whether something was read that `PatternReview` may refuse. Most patterns are spared its cost.
    var needsReview: Bool = false
    /// Whether the text comes from a route file of version 1, where what is refused today was text or a regex.
    var isFirstVersion: Bool = false

    /// Overwrites `result`, whose arrays are used again.
    static func parse(
        _ text: String, engine: RegexEngine, isFirstVersion: Bool = false, into result: inout ParsedPattern
    ) throws(PatternError) {
        var parser = PatternParser(source: Array(text.utf8), engine: engine, result: ParsedPattern())
        parser.isFirstVersion = isFirstVersion
        swap(&parser.result, &result)
        defer { swap(&parser.result, &result) }
        try parser.readPattern()
        if parser.needsReview, !isFirstVersion, let error = PatternReview(parser.source, engine: engine).error {
            throw error
        }
    }

    func text(_ range: Range<Int>) -> String { String(decoding: source[range], as: UTF8.self) }

    /// The byte at a place as a character, for comparing with ASCII; nil past either end.
    @inline(__always)
    func character(at index: Int) -> Unicode.Scalar? {
        UInt(bitPattern: index) < UInt(bitPattern: source.count) ? Unicode.Scalar(source[index]) : nil
    }

    @inline(__always)
    var next: Unicode.Scalar? { character(at: position) }

    @inline(__always)
    func isNext(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
        next == first && character(at: position + 1) == second
    }

    func isNext(_ text: String) -> Bool { source[position...].starts(with: text.utf8) }

    func error(at offset: Int, _ reason: String, cure: String) -> PatternError {
        PatternError(pattern: text(source.indices), column: column(at: offset), reason: reason, cure: cure)
    }

    func column(at offset: Int) -> Int { source.prefix(offset).count { !$0.isContinuation } + 1 }

    private mutating func readPattern() throws(PatternError) {
        guard source.count > 0 else { throw error(at: 0, "the pattern is empty", cure: "write / for the root") }
        guard source.count <= Self.byteLimit else {
            throw error(
                at: Self.byteLimit, "the pattern has \(source.count) bytes, and the limit is \(Self.byteLimit)",
                cure: "shorten it or split it into several routes")
        }
        result.reset(to: source)
        if let length = URLLayout.schemeLength(in: source) {
            for index in 0..<length { result.text[index] = source[index].lowercased }
            result.tokens.append(PatternToken(kind: .scheme, length: UInt16(length)))
            position = length + 1
        }
        needsReview = next != "/" || position > 0 && !isNext("/", "/") || source.last == .question
        let coversEveryPath: Bool = isNext("/", "/") ? try readAuthority() : false
        if coversEveryPath {
            result.tokens += [PatternToken(kind: .slash), PatternToken(kind: .catchAll)]
        } else {
            try readPath()
        }
        guard next == "?" else { return }
        let question: Int = position
        do {
            try readConditions()
        } catch {
            throw regexGroupError(before: question) ?? error
        }
    }

    /// Returns true for a host of `*` with no path after it.
    private mutating func readAuthority() throws(PatternError) -> Bool {
        position += 2
        let start: Int = position
        let marker: Int = result.tokens.count
        result.tokens.append(PatternToken(kind: .host))
        if next == "[" { try readAddress() } else { while try readPiece(in: .host) {} }
        let isStar: Bool = position == start + 1 && character(at: start) == "*"
        if next == ":" { try readPort() }
        let hasPath: Bool = next == "/"
        if isStar {
            result.tokens.removeSubrange(marker...)
            return !hasPath
        }
        if !hasPath, result.tokens.count == marker + 2, result.tokens[marker + 1].kind == .spanning {
            throw error(
                at: start, "a parameter in the host cannot reach into the path",
                cure: "write //{host}/{*rest}, or //* for every URL")
        }
        demoteSpanningParameters(from: marker)
        return false
    }

    private mutating func readAddress() throws(PatternError) {
        let end: Int = source.find(UInt8(ascii: "]"), from: position)
        guard end < source.find(.slash, from: position) else {
            throw error(at: position, "the [ of an IPv6 address is not closed", cure: "add ], or write \\[")
        }
        appendLiteral(from: position, to: end + 1, in: .host)
        needsReview = true
        position = end + 1
        guard next == nil || next == "/" || next == "?" || next == ":" else {
            throw error(at: position, "text follows an IPv6 address", cure: "end the host at the ]")
        }
    }

    private mutating func readPort() throws(PatternError) {
        position += 1
        let start: Int = position
        while position < source.count, source[position].isDigit { position += 1 }
        guard next == nil || next == "/" || next == "?" else {
            let hasUserInfo: Bool = source.find(.at, from: start) < source.find(.slash, from: start)
            if hasUserInfo { throw userInfoError(at: source.find(.at, from: start)) }
            throw portParameterError(at: start)
        }
        guard position > start else { return }
        result.port = UInt16(text(start..<position))
        if result.port == nil { throw error(at: start, "the port is too large", cure: "write one from 0 to 65535") }
    }

    private mutating func readPath() throws(PatternError) {
        let mayBeScheme: Bool = position == 0 && next != "/"
        result.pathStartsWithSlash = next == "/"
        if next == "/" { position += 1 }
        var firstOptional: Int?
        var isFirstSegment: Bool = true
        while true {
            result.tokens.append(PatternToken(kind: .slash))
            let first: Int = result.tokens.count
            var isOptional: Bool = false
            while try readPiece(in: .path) {
                guard let start = optionalStart else { continue }
                guard result.tokens.count == first + 1, next == nil || next == "/" || next == "?" else {
                    throw error(
                        at: start, "an optional parameter must fill its segment",
                        cure: "register the pattern twice, with and without it")
                }
                isOptional = true
                firstOptional = firstOptional ?? start
                result.optionalCount += 1
            }
            if let firstOptional, !isOptional {
                throw error(
                    at: firstOptional, "an optional parameter must come last",
                    cure: "register the pattern twice, with and without this segment")
            }
            if mayBeScheme, isFirstSegment,
                next == "?" && isNext("?://") || next == "/" && character(at: position - 1) == ":"
            {
                throw schemeError()
            }
            guard next == "/" else { return }
            position += 1
            isFirstSegment = false
        }
    }

    private mutating func readConditions() throws(PatternError) {
        repeat {
            position += 1
            if next == nil || next == "&" { continue }
            let keyStart: Int = position
            let key: Int = result.tokens.count
            while try readPiece(in: .key) {}
            guard parameterCount(from: key) == 0 else {
                throw error(at: keyStart, "a query key must be plain text", cure: "write key={name}")
            }
            if result.tokens.count == key { result.tokens.append(PatternToken(kind: .key)) }
            result.tokens[key].kind = .key
            guard next == "=" else { continue }
            position += 1
            let valueStart: Int = position
            while try readPiece(in: .value) {}
            if result.tokens.count == key + 1 { result.tokens.append(PatternToken(kind: .literal)) }
            guard result.tokens.count == key + 2 else {
                throw error(
                    at: valueStart, "a query value must be text or one parameter, not both",
                    cure: "move the text into the parameter's regex, or put \\ before a character that is meant as text"
                )
            }
            demoteSpanningParameters(from: key)
        } while next == "&"
    }

    private func parameterCount(from first: Int) -> Int { result.tokens[first...].count { $0.kind.isParameter } }

    /// Outside the path, a regex that accepts a slash does not make its parameter span segments.
    private mutating func demoteSpanningParameters(from first: Int) {
        for index in first..<result.tokens.count where result.tokens[index].kind == .spanning {
            result.tokens[index].kind = .constrained
        }
    }

    func portParameterError(at offset: Int) -> PatternError {
        error(at: offset, "a port must be a number", cure: "leave the port out to accept any")
    }

    func userInfoError(at offset: Int) -> PatternError {
        error(at: offset, "a host cannot hold @", cure: "remove the user info, which matching ignores")
    }
}
