extension RegexTree {
    /// - Parameter isProperty: Whether the name in a `\p{…}` is known.
    package init(_ source: String, isProperty: @escaping (String) -> Bool = { _ in true }) throws(RegexError) {
        if let error = UnicodeEscape.firstError(in: source) { throw error }
        try self.init(RegexLexeme.all(in: source)[...], of: source, isProperty: isProperty)
    }

    init(_ lexemes: ArraySlice<RegexLexeme>, of source: String, isProperty: @escaping (String) -> Bool = { _ in true })
        throws(RegexError)
    {
        var parser = RegexParser(rest: lexemes, isProperty: isProperty)
        do {
            self = try parser.parse()
        } catch {
            throw RegexError(error.message, atScalar: parser.place, of: source)
        }
    }
}

private struct RegexParser {
    typealias Node = RegexTree.Node

    /// PCRE2's own limit.
    private static let depthLimit: Int = 250
    /// On the number of tokens once every repeated group is written out. PCRE2 stops before it.
    private static let sizeLimit: Int = 100_000
    private static let shortForms: [String: String] = [
        "(*atomic:": "(?>", "(*pla:": "(?=", "(*positive_lookahead:": "(?=", "(*nla:": "(?!",
        "(*negative_lookahead:": "(?!", "(*plb:": "(?<=", "(*positive_lookbehind:": "(?<=", "(*nlb:": "(?<!",
        "(*negative_lookbehind:": "(?<!",
    ]

    /// A group whose closing parenthesis is still to come.
    private struct OpenGroup {
        var opener: RegexLexeme?
        var sizeBefore: Int = 0
        var branches: [[Node]] = []
        var parts: [Node] = []
        /// The size of the last part, if a quantifier may follow it.
        var lastSize: Int?

        var allBranches: [[Node]] { branches + [parts] }
    }

    private var rest: ArraySlice<RegexLexeme>
    private let isProperty: (String) -> Bool
    /// Where the token in hand starts, in scalars.
    private(set) var place: Int = 0
    private var size: Int = 0
    private var numbers: [RegexTree.Group: [Int]] = [:]
    private var references: [(group: RegexTree.Group, place: Int)] = []
    private var caveats: [String] = []
    private let mayRepeatNames: Bool

    init(rest: ArraySlice<RegexLexeme>, isProperty: @escaping (String) -> Bool) {
        self.rest = rest
        self.isProperty = isProperty
        mayRepeatNames = rest.contains(where: \.options.allowsRepeatedNames)
    }

    mutating func parse() throws(RegexError) -> RegexTree {
        var enclosing: [OpenGroup] = []
        var current = OpenGroup()
        while let lexeme = rest.popFirst() {
            place = lexeme.span.lowerBound
            size += 1
            var lastSize: Int? = 1
            switch lexeme.token {
            case .atom(let text): current.parts.append(try atom(text, options: lexeme.options))
            case .other(let text):
                let node = try other(text, at: lexeme)
                if isQuantifierNext, node.length.max == 0 { note(Unportable.repeatedMark(text)) }
                current.parts.append(node)
            case .bar:
                current.branches = current.allBranches
                current.parts = []
                lastSize = nil
            case .open:
                guard enclosing.count < Self.depthLimit else { throw RegexError("parentheses are too deeply nested") }
                enclosing.append(current)
                current = OpenGroup(opener: lexeme, sizeBefore: size)
                lastSize = nil
            case .close:
                guard let outer = enclosing.popLast(), let opener = current.opener, case .open(let text) = opener.token
                else { throw RegexError("unmatched closing parenthesis") }
                place = opener.span.lowerBound
                let node = try group(text, at: opener, branches: current.allBranches)
                lastSize = size - current.sizeBefore
                current = outer
                current.parts.append(node)
            case .quantifier(let min, let max, let suffix):
                guard let partSize = current.lastSize, let part = current.parts.popLast() else {
                    throw RegexError("quantifier does not follow a repeatable item")
                }
                let isLazy = suffix != "+" && (suffix == "?") != lexeme.options.isLazyByDefault
                let node = try repeated(part, size: partSize, min: min, max: max, isLazy: isLazy)
                current.parts.append(suffix == "+" ? .atomic(node) : node)
                lastSize = nil
            }
            current.lastSize = lastSize
            guard size <= Self.sizeLimit else { throw RegexError("it is too large; repeat its groups fewer times") }
        }
        if let opener = current.opener {
            place = opener.span.lowerBound
            throw RegexError("missing closing parenthesis")
        }
        var referenced: [RegexTree.Group: [Int]] = [:]
        for reference in references {
            place = reference.place
            guard let found = numbers[reference.group] else { throw RegexError("reference to non-existent group") }
            referenced[reference.group] = found.sorted()
        }
        return RegexTree(root: Self.choice(current.allBranches), referenced: referenced, caveats: caveats)
    }

    private var isQuantifierNext: Bool { if case .quantifier = rest.first?.token { true } else { false } }

    private static func choice(_ branches: [[Node]]) -> Node {
        let nodes = branches.map { $0.count == 1 ? $0[0] : .sequence($0) }
        return nodes.count == 1 ? nodes[0] : .alternation(nodes)
    }

    private mutating func note(_ caveat: String?) {
        if let caveat, !caveats.contains(caveat) { caveats.append(caveat) }
    }

    private mutating func repeated(_ part: Node, size partSize: Int, min: Int, max: Int?, isLazy: Bool)
        throws(RegexError) -> Node
    {
        guard min <= max ?? min else { throw RegexError("numbers out of order in {} quantifier") }
        guard max ?? min < 1 << 24 else { throw RegexError("number too big in {} quantifier") }
        if max ?? min > 65_535 { note(Unportable.largeCount) }
        var max = max
        // PCRE2 tries a look-around once more than it must, and no more.
        if case .look = part { max = max ?? min + 1 }
        if case .character = part {} else { size += partSize * (Swift.max(max ?? min, 1) - 1) }
        return .repeated(part, min: min, max: max, isLazy: isLazy)
    }

    private mutating func atom(_ text: String, options: RegexOptions) throws(RegexError) -> Node {
        func one(_ member: CharacterClass.Member) -> Node { .character(CharacterClass(members: [member])) }
        let word = one(.named("word", isNegated: false))
        switch text {
        case "\\X":
            note(Unportable.cluster)
            return .cluster
        case "\\R":
            let pair = Node.sequence([one(.range(13...13)), one(.range(10...10))])
            return .atomic(.alternation([pair, one(.named("\\v", isNegated: false))]))
        case "[[:<:]]", "[[:>:]]":
            if isQuantifierNext {
                throw RegexError("a quantifier after '\(text)' does not load on Apple's platforms; remove it")
            }
            return .sequence([.anchor(.wordBoundary), .look(text == "[[:<:]]" ? word : .sequence([.back(1), word]))])
        default:
            let atom = try AtomReader(text, options: options)
            for case .property(let name, _) in atom.result.members {
                guard isProperty(name) else { throw RegexError("unknown property '\(name)' after \\p or \\P") }
                note(Unportable.property(name))
            }
            return .character(atom.result)
        }
    }

    private mutating func other(_ text: String, at lexeme: RegexLexeme) throws(RegexError) -> Node {
        switch text {
        case "^": return .anchor(lexeme.options.isMultiline ? .lineStart : .start)
        case "$": return .anchor(lexeme.options.isMultiline ? .lineEnd : .endOrLastLineFeed)
        case "\\A", "\\G": return .anchor(.start)
        case "\\Z": return .anchor(.endOrLastLineFeed)
        case "\\z": return .anchor(.end)
        case "\\b": return .anchor(.wordBoundary)
        case "\\B": return .anchor(.notWordBoundary)
        case "(*F)", "(*FAIL)": return .anchor(.never)
        case "\\K", "(*UTF)", "(*LF)", "(*BSR_UNICODE)", "(*NO_JIT)", "(*NO_AUTO_POSSESS)", "(*NO_START_OPT)",
            "(*NO_DOTSTAR_ANCHOR)":
            // None of these changes which whole values match.
            return .empty
        case "\\": throw RegexError("\\ at end of pattern")
        default: break
        }
        if isOptionSetting(text, closer: ")") { return .empty }
        var input = ScalarReader(text)
        let name =
            input.take(between: "\\k<", and: ">") ?? input.take(between: "\\k'", and: "'")
            ?? input.take(between: "\\k{", and: "}") ?? input.take(between: "\\g{", and: "}")
            ?? input.take(between: "(?P=", and: ")") ?? (input.skip("\\g") || input.skip("\\") ? input.take(.max) : "")
        guard let group = refer(to: name, at: lexeme) else { throw Unportable.error(for: text) }
        return .reference(group, isCaseless: lexeme.options.isCaseless)
    }

    private mutating func isOptionSetting(_ text: String, closer: String) -> Bool {
        var input = ScalarReader(text)
        guard input.skip("(?") else { return false }
        _ = input.skip("^")
        let letters = input.take(of: "imnsxJU-duw")
        guard input.skip(closer) else { return false }
        if letters.contains(where: "duw".contains) { note(Unportable.foreignOption(text)) }
        return true
    }

    private static func isName(_ text: String) -> Bool {
        text.unicodeScalars.first.map { $0.properties.generalCategory != .decimalNumber } == true
            && text.unicodeScalars.allSatisfy {
                $0 == "_" || $0.properties.isAlphabetic || $0.properties.generalCategory == .decimalNumber
            }
    }

    /// The group with this name or number. A number with a sign counts from the group that was opened last.
    private mutating func refer(to name: String, at lexeme: RegexLexeme) -> RegexTree.Group? {
        var group = RegexTree.Group.name(name)
        if let number = Int16(name).map(Int.init), number != 0 {
            group = .number(
                number + (number < 0 ? lexeme.groupNumber + 1 : name.hasPrefix("+") ? lexeme.groupNumber : 0))
        } else if !Self.isName(name) {
            return nil
        }
        references.append((group, place))
        return group
    }

    private mutating func group(_ text: String, at opener: RegexLexeme, branches: [[Node]]) throws(RegexError) -> Node {
        func negated(_ test: Node) -> Node { .condition(test, yes: .anchor(.never), no: .empty) }
        let body = Self.choice(branches)
        switch Self.shortForms[text] ?? text {
        case "(": return opener.options.capturesOnlyByName ? .sequence([body]) : capture(body, at: opener)
        case _ where text == "(?|" || isOptionSetting(text, closer: ":"): return .sequence([body])
        case "(?>": return .atomic(body)
        case "(?=": return .look(body)
        case "(?!": return negated(.look(body))
        case "(?<=": return try lookBehind(branches)
        case "(?<!": return negated(try lookBehind(branches))
        case _ where text == "(?" || text.hasPrefix("(?("): return try condition(text, at: opener, branches: branches)
        default: break
        }
        var input = ScalarReader(text)
        let name =
            input.take(between: "(?<", and: ">") ?? input.take(between: "(?P<", and: ">")
            ?? input.take(between: "(?'", and: "'")
        guard let name else { throw Unportable.error(for: text) }
        guard Self.isName(name) else { throw RegexError("'\(name)' cannot name a group") }
        if name.utf8.count > 32 { note(Unportable.longName(name)) }
        if numbers[.name(name)]?.contains(opener.groupNumber) != true {
            guard numbers[.name(name)] == nil || mayRepeatNames else {
                throw RegexError("two groups have the name '\(name)'")
            }
            numbers[.name(name), default: []].append(opener.groupNumber)
        }
        return capture(body, at: opener)
    }

    private mutating func capture(_ body: Node, at opener: RegexLexeme) -> Node {
        numbers[.number(opener.groupNumber)] = [opener.groupNumber]
        return .capture(opener.groupNumber, body)
    }

    private mutating func lookBehind(_ branches: [[Node]]) throws(RegexError) -> Node {
        var rewound: [[Node]] = []
        for branch in branches {
            let length = Node.sequence(branch).length
            guard let longest = length.max else { throw Unportable.endlessLookBehind }
            let spread = longest - length.min
            if spread > 0 { note(Unportable.variableLookBehind) }
            size += spread
            let further = Node.repeated(.back(1), min: 0, max: spread, isLazy: false)
            rewound.append([.back(length.min), further] + branch + [.atLookStart])
        }
        return .look(Self.choice(rewound))
    }

    private mutating func condition(_ text: String, at opener: RegexLexeme, branches: [[Node]]) throws(RegexError)
        -> Node
    {
        guard branches.count <= 2 else { throw RegexError("a condition has more than two branches") }
        let no = Node.sequence(branches.count == 2 ? branches[1] : [])
        if text == "(?" {
            let yes = Node.sequence(Array(branches[0].dropFirst()))
            switch branches[0].first {
            case .look(let body): return .sequence([.condition(.look(body), yes: yes, no: no)])
            case .condition(let test, _, _): return .sequence([.condition(test, yes: no, no: yes)])
            default: throw RegexError("a look-around must follow '(?('; write one, or a group's number")
            }
        }
        var input = ScalarReader(text)
        let bracketed = input.take(between: "(?(<", and: ">") ?? input.take(between: "(?('", and: "'")
        let name = bracketed ?? input.take(between: "(?(", and: ")") ?? ""
        let isKeyword = name == "DEFINE" || name.hasPrefix("R") && name.dropFirst().allSatisfy(\.isNumber)
        guard bracketed != nil || !isKeyword, let group = refer(to: name, at: opener) else {
            throw Unportable.error(for: text)
        }
        return .sequence([.condition(.isCaptured(group), yes: .sequence(branches[0]), no: no)])
    }
}
