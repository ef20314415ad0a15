import SwitchyardRegex

/// Compiles programs and requirements, each distinct one once.
struct ProgramPool: ~Copyable {
    /// Holds all that programs and requirements point to.
    let arena: Arena = Arena()
    private(set) var programs: [UnsafePointer<Program>] = []
    /// Number zero is a placeholder, for routes that require nothing.
    private(set) var requirements: [Requirement] = [
        Requirement(scheme: .empty, port: nil, conditions: UnsafeBufferPointer(start: nil, count: 0))
    ]

    /// Whether some constraint needs the regex engine.
    private(set) var runsRegexes: Bool = false

    /// For each program, the constraint of its first parameter.
    private var constraints: [Constraint?] = []
    private var key: KeyWriter = KeyWriter()
    private var programKeys: KeyTable = KeyTable()
    private var requirementKeys: KeyTable = KeyTable()
    private let ignoresCase: Bool

    init(ignoresCase: Bool) { self.ignoresCase = ignoresCase }

    /// The number of the program for these tokens, which may include the slashes between segments.
    mutating func program(for range: Range<Int>, in pattern: ParsedPattern.Handle) -> Int {
        key.count = 0
        for index in range { writeKey(ofToken: index, in: pattern) }
        let number: Int = programKeys.number(of: key.bytes)
        if number == programs.count {
            let program = makeProgram(range, in: pattern)
            programs.append(arena.store(program))
            constraints.append(range.first { pattern.tokens[$0].kind.isParameter }.flatMap(pattern.constraint))
        }
        return number
    }

    /// A small regex for the whole segment of a program with one constraint. Its possessive repeats, if any, have been
    /// proved to mean the same as greedy ones.
    func regex(ofProgram number: Int) -> RegexSyntax? {
        let program = programs[number].pointee
        guard program.steps.count == 1, let syntax = constraints[number]?.syntax else { return nil }
        if case .regex = program.steps[0].test.pointee.form { return nil }
        let texts = [program.prefix, program.steps[0].following]
        guard texts.joined().allSatisfy({ $0 < 128 && !(ignoresCase && $0.isLetter) }) else { return nil }
        let parts = texts.map { text in
            RegexSyntax.sequence(text.map { .set(ScalarSet(Unicode.Scalar($0)...Unicode.Scalar($0))) })
        }
        let whole = RegexSyntax.sequence([parts[0], syntax, parts[1]])
        return whole.positionCount(upTo: 129) <= 128 ? whole : nil
    }

    /// The number of the requirement for a pattern whose conditions start at this token.
    mutating func requirement(port: UInt16?, conditionsFrom first: Int, in pattern: ParsedPattern.Handle) -> Int {
        let hasScheme: Bool = pattern.tokens[0].kind == .scheme
        guard hasScheme || port != nil || first < pattern.tokens.count else { return 0 }
        key.count = 0
        key.write(port.map(Int32.init) ?? -1)
        if hasScheme { writeKey(ofToken: 0, in: pattern) }
        for index in first..<pattern.tokens.count { writeKey(ofToken: index, in: pattern) }
        let number: Int = requirementKeys.number(of: key.bytes) + 1
        if number == requirements.count {
            let conditions: [QueryTest] = makeConditions(from: first, in: pattern)
            requirements.append(
                Requirement(
                    scheme: hasScheme ? arena.copy(pattern.text(at: 0)) : .empty, port: port.map(Int.init),
                    conditions: arena.buffer(of: conditions)
                ))
        }
        return number
    }

    /// Writes all of a token but a parameter's name.
    private mutating func writeKey(ofToken index: Int, in pattern: ParsedPattern.Handle) {
        let kind: PatternToken.Kind = pattern.tokens[index].kind
        key.write(kind.rawValue)
        if let constraint = pattern.constraint(at: index) {
            key.write(UInt16(constraint.stored.source.count))
            key.write(contentsOf: constraint.stored.source)
        } else if !kind.isParameter {
            key.write(pattern.tokens[index].length)
            key.write(contentsOf: pattern.text(at: index))
        }
    }

    private mutating func test(at index: Int, in pattern: ParsedPattern.Handle) -> UnsafePointer<ValueTest> {
        guard let constraint = pattern.constraint(at: index) else {
            return pattern.tokens[index].kind == .plain ? ValueTest.plain : ValueTest.catchAll
        }
        arena.keep(constraint)
        if case .regex = constraint.stored.test.pointee.form { runsRegexes = true }
        return constraint.stored.test
    }

    private mutating func makeProgram(_ range: Range<Int>, in pattern: ParsedPattern.Handle) -> Program {
        var texts: [[UInt8]] = [[]]
        var tests: [UnsafePointer<ValueTest>] = []
        var label: String = ""
        for index in range {
            switch pattern.tokens[index].kind {
            case .slash:
                texts[texts.count - 1].append(.slash)
                label += "/"
            case .literal:
                texts[texts.count - 1] += pattern.text(at: index).buffer
                label += pattern.text(at: index).patternText
            case let kind:
                tests.append(test(at: index, in: pattern))
                texts.append([])
                label += pattern.constraint(at: index).map { "{:\($0.source)}" } ?? (kind == .plain ? "{}" : "{*}")
            }
        }
        let stored: [Bytes] = texts.map { $0.withBytes(arena.copy) }
        let steps: [Program.Step] = zip(tests, stored.dropFirst()).map {
            Program.Step(test: $0, following: $1, ignoresCase: ignoresCase)
        }
        return Program(
            prefix: stored[0], steps: arena.buffer(of: steps),
            label: label.withBytes(arena.copy))
    }

    private mutating func makeConditions(from first: Int, in pattern: ParsedPattern.Handle) -> [QueryTest] {
        (first..<pattern.tokens.count).filter { pattern.tokens[$0].kind == .key }.map { index in
            let value: QueryTest.Value =
                switch index + 1 < pattern.tokens.count ? pattern.tokens[index + 1].kind : .key {
                case .key: .any
                case .plain: .nonEmpty
                case .literal: .text(arena.copy(pattern.text(at: index + 1)))
                default: .test(test(at: index + 1, in: pattern))
                }
            return QueryTest(key: arena.copy(pattern.text(at: index)), value: value)
        }
    }
}
