import SwitchyardRegex

/// A second look at a pattern that parses, for text that was meant as something else. Such a route would load and
/// never match, and such a guard would stop nothing.
///
/// This file finds out what each byte was read as. Each of the others looks for one kind of mistake.
struct PatternReview {
    enum Role {
        case text
        /// A backslash, or the byte after one.
        case escape
        case parameter
    }

    /// Why a pattern is refused, at an offset in bytes.
    struct Fault {
        let offset: Int
        let reason: String
        let cure: String
    }

    private(set) var parser: PatternParser
    private(set) var roles: [Role]
    private(set) var parameters: [Range<Int>] = []
    /// The offset after the scheme's colon, or zero.
    let schemeEnd: Int
    /// The offset of the `?` that starts the conditions, or the end.
    private(set) var pathEnd: Int
    /// The brackets that hold a regex.
    private(set) var regexGroups: [Range<Int>] = []

    var source: [UInt8] { parser.source }

    init(_ source: [UInt8], engine: RegexEngine) {
        parser = PatternParser(source: source, engine: engine, result: ParsedPattern())
        roles = Array(repeating: .text, count: parser.source.count)
        schemeEnd = URLLayout.schemeLength(in: parser.source).map { $0 + 1 } ?? 0
        pathEnd = parser.source.count
        parser.result.reset(to: source)
        readPieces()
        regexGroups =
            outerGroups("(", ")").filter { $0.count > 2 && readsAsRegex($0.dropFirst().dropLast()) }
            + outerGroups("[", "]").filter(readsAsClass)
    }

    /// The leftmost fault, if there is one.
    var error: PatternError? {
        let inLine = [invisibleFault, strayTextFault, hostFault].compactMap { $0 }
        let faults = inLine + roundBracketFaults + squareBracketFaults + regexFaults + nameFaults
        guard let fault = faults.min(by: { $0.offset < $1.offset }) else { return nil }
        let isEscapable = isPlain(at: fault.offset, oneOf: "([:.+^$?,;|\"'`")
        let wayOut = isEscapable ? ", or write \\\(text(fault.offset..<fault.offset + 1)) for the character" : ""
        return parser.error(at: fault.offset, fault.reason, cure: fault.cure + wayOut)
    }

    func text(_ range: Range<Int>) -> String { parser.text(range) }

    /// The byte at a place, if it is text that no backslash protects.
    func plain(at index: Int) -> Unicode.Scalar? {
        roles.indices.contains(index) && roles[index] == .text ? Unicode.Scalar(source[index]) : nil
    }

    func isPlain(at index: Int, oneOf characters: String) -> Bool {
        plain(at: index) != nil && characters.utf8.contains(source[index])
    }

    func isParameter(at index: Int) -> Bool { roles.indices.contains(index) && roles[index] == .parameter }

    func startsSegment(_ index: Int) -> Bool { index == schemeEnd || plain(at: index - 1) == "/" }

    func endsSegment(_ index: Int) -> Bool { index == pathEnd || plain(at: index) == "/" }

    /// The offsets at which this character is plain text.
    func offsets(of character: Unicode.Scalar) -> [Int] {
        source.indices.filter { source[$0] == UInt8(ascii: character) && roles[$0] == .text }
    }

    private mutating func readPieces() {
        parser.position = schemeEnd
        var part = PatternParser.Part.path
        if parser.isNext("/", "/") {
            part = .host
            parser.position += 2
            if parser.next == "[" { parser.position = source.find(UInt8(ascii: "]"), from: parser.position) + 1 }
        }
        if part == .path { parser.result.tokens.append(PatternToken(kind: .slash)) }
        while parser.position < source.count {
            let start = parser.position
            guard let isPiece = try? parser.readPiece(in: part) else { return }
            if !isPiece {
                if parser.next == "?" { pathEnd = start }
                if parser.next != ":" { part = parser.next == "/" ? .path : parser.next == "=" ? .value : .key }
                parser.position += 1
            } else if parser.result.tokens.last?.kind.isParameter == true {
                parameters.append(start..<parser.position)
                for index in start..<parser.position { roles[index] = .parameter }
            } else {
                for index in start..<parser.position where plain(at: index) == "\\" {
                    roles.replaceSubrange(index...index + 1, with: [.escape, .escape])
                }
            }
        }
    }
}
