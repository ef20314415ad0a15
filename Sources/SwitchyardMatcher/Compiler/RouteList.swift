import SwitchyardRegex

/// The parsed routes of a builder, end to end in a few arrays, so that adding one allocates nothing of its own.
struct RouteList: Sendable {
    struct Record {
        let priority: Int
        let method: MethodID
        let textCount: UInt16
        let tokenCount: UInt16
        let port: UInt16?
        let constraintCount: UInt8
        let optionalCount: UInt8
    }

    private(set) var records: [Record] = []
    private(set) var text: [UInt8] = []
    private(set) var tokens: [PatternToken] = []
    private(set) var constraints: [Constraint] = []
    private(set) var uncommonMethods: [RequestMethod: Int] = [:]
    /// Each pattern is parsed into this, so that its arrays are used again.
    private var scratch: ParsedPattern = ParsedPattern()

    mutating func add(_ pattern: String, engine: RegexEngine, method: RequestMethod?, priority: Int)
        throws(PatternError)
    {
        try PatternParser.parse(pattern, engine: engine, into: &scratch)
        add(scratch, method: method, priority: priority)
    }

    mutating func add(_ parsed: ParsedPattern, method: RequestMethod?, priority: Int) {
        records.makeRoom(for: 1)
        text.makeRoom(for: parsed.text.count)
        tokens.makeRoom(for: parsed.tokens.count)
        records.append(
            Record(
                priority: priority, method: id(of: method), textCount: UInt16(parsed.text.count),
                tokenCount: UInt16(parsed.tokens.count), port: parsed.port,
                constraintCount: UInt8(parsed.constraints.count),
                optionalCount: parsed.optionalCount))
        text += parsed.text
        tokens += parsed.tokens
        if !parsed.constraints.isEmpty { constraints += parsed.constraints }
    }

    /// The same routes, with the literal text of their paths in lower case.
    var lowercased: RouteList {
        var list = self
        var (textStart, tokenStart) = (0, 0)
        for record in records {
            for token in tokens[tokenStart...].prefix(Int(record.tokenCount)).prefix(while: { $0.kind != .key })
            where token.kind == .literal {
                for index in token.range { list.text[textStart + index] = text[textStart + index].lowercased }
            }
            textStart += Int(record.textCount)
            tokenStart += Int(record.tokenCount)
        }
        return list
    }

    private mutating func id(of method: RequestMethod?) -> MethodID {
        guard let method else { return .any }
        guard method.code == RequestMethod.otherCode else { return MethodID(number: UInt32(method.code)) }
        let number: Int = uncommonMethods[method] ?? MethodID.firstUncommon + uncommonMethods.count
        uncommonMethods[method] = number
        return MethodID(number: UInt32(number))
    }
}
