import SwitchyardRegex

/// What one parameter accepts, in the quickest form that gives the engine's answers.
struct ValueTest {
    enum Form {
        /// Any `minimum...maximum` scalars of the alphabet.
        case run
        case dfa(UnsafePointer<DFA>)
        case regex(RegexHandle)
    }

    let form: Form
    /// For each byte, whether it can occur in a value.
    let alphabet: UnsafePointer<Bool>
    /// Tests a padded value with vectors. Nil unless the regex is simple enough.
    private(set) var lanes: UnsafePointer<Lanes>?
    /// Tests values of up to `longestQuick` bytes, which is the smallest bound on a repeat that it leaves out.
    private(set) var quickDFA: UnsafePointer<DFA>?
    private(set) var longestQuick: Int = -1
    /// The only value that it accepts, as with `{format:json}`, unless that holds a slash.
    private(set) var word: Bytes?
    private(set) var minimum: Int = 0
    private(set) var maximum: Int = .max
    /// Whether a run's scalars must be counted, because the length in bytes is not enough to judge by.
    private var countsScalars: Bool = false

    // Both point to memory that is never written again or freed.
    nonisolated(unsafe) static let plain: UnsafePointer<ValueTest> = plainArena.store(
        ValueTest(minimum: 1, in: plainArena) { $0 != .slash })
    nonisolated(unsafe) static let catchAll: UnsafePointer<ValueTest> = catchAllArena.store(
        ValueTest(minimum: 0, in: catchAllArena) { _ in true })
    private static let plainArena: Arena = Arena()
    private static let catchAllArena: Arena = Arena()

    init(_ syntax: RegexSyntax?, regex: RegexHandle, acceptsSlash: Bool, in arena: Arena) {
        switch syntax {
        case .set(let set):
            self.init(minimum: 1, maximum: 1, in: arena, runOf: set.containsByte)
        case .repeated(.set(let set), let minimum, let maximum, _):
            self.init(minimum: minimum, maximum: maximum ?? .max, in: arena, runOf: set.containsByte)
        case let syntax?:
            let whole = DFATable(syntax).map { arena.store(DFA($0, in: arena)) }
            self.init(whole.map(Form.dfa) ?? .regex(regex), in: arena, alphabet: syntax.alphabet.containsByte)
            if let text = syntax.word, !text.contains(.slash) { word = text.withBytes(arena.copy) }
            lanes = Lanes(syntax, in: arena).map { arena.store($0) }
            if lanes == nil, let (relaxed, longest) = syntax.withoutLargeBounds, let table = DFATable(relaxed) {
                quickDFA = arena.store(DFA(table, in: arena))
                longestQuick = longest
            } else if let whole {
                quickDFA = whole
                longestQuick = .max
            }
        case nil:
            self.init(.regex(regex), in: arena) { acceptsSlash || $0 != .slash && $0 != .escapedSlash }
        }
    }

    private init(minimum: Int, maximum: Int = .max, in arena: Arena, runOf alphabet: (UInt8) -> Bool) {
        self.init(.run, in: arena, alphabet: alphabet)
        self.minimum = minimum
        self.maximum = maximum
        countsScalars = alphabet(0x80) && (minimum > 1 || maximum != .max)
        guard !countsScalars else { return }
        lanes = Lanes(singles: [], rest: Vector.ranges(where: alphabet), minimum: minimum, maximum: maximum, in: arena)
            .map { arena.store($0) }
    }

    private init(_ form: Form, in arena: Arena, alphabet: (UInt8) -> Bool) {
        self.form = form
        self.alphabet = arena.store(contentsOf: (UInt8.min...UInt8.max).map(alphabet))
    }

    /// Whether a run has an allowed length. The value is known to hold only the alphabet.
    @inline(__always)
    func hasAllowedLength(_ value: Bytes) -> Bool {
        let count: Int = countsScalars ? scalarCount(value) : value.count
        return minimum <= count && count <= maximum
    }

    /// Counts no further than the bounds require. No scalar is longer than four bytes.
    @inline(never)
    private func scalarCount(_ value: Bytes) -> Int {
        value.part(0, min(value.count, 4 * (maximum == .max ? minimum : maximum + 1))).buffer.count {
            !$0.isContinuation
        }
    }

    @inline(__always)
    func hasOnlyAlphabet(_ value: Bytes) -> Bool {
        var index: Int = 0
        while index < value.count, alphabet[Int(value[index])] { index &+= 1 }
        return index == value.count
    }

    @inline(never)
    fileprivate static func run(_ regex: RegexHandle, on value: Bytes, budget: inout WorkBudget) -> Bool {
        guard value.has(.escapedSlash) else { return budget.run(regex, on: value) }
        return Scratch.regexSubject.with(byteCount: value.count) { memory in
            let text: UnsafeMutablePointer<UInt8> = memory.assumingMemoryBound(to: UInt8.self)
            for index in value.indices { text[index] = value[index] == .escapedSlash ? .slash : value[index] }
            return budget.run(regex, on: Bytes(start: text, count: value.count))
        }
    }
}

// These are methods of the pointer, because a method of the struct would first copy all its fields.
extension UnsafePointer<ValueTest> {
    /// `isPadded` promises that the 32 bytes after the value may be read.
    @inline(__always)
    func accepts(_ value: Bytes, isPadded: Bool, budget: inout WorkBudget) -> Bool {
        guard budget.spend(value.count &* 2) else { return false }
        return (isPadded ? quickAnswer(for: value) : nil) ?? slowAnswer(for: value, budget: &budget)
    }

    /// For a padded value. Nil unless vectors or an automaton can tell.
    @inline(__always)
    func quickAnswer(for value: Bytes) -> Bool? {
        if let lanes = pointee.lanes { return lanes.accepts(value) }
        return value.count <= pointee.longestQuick ? pointee.quickDFA.unsafelyUnwrapped.accepts(padded: value) : nil
    }

    @inline(never)
    private func slowAnswer(for value: Bytes, budget: inout WorkBudget) -> Bool {
        if value.count <= pointee.longestQuick {
            return pointee.quickDFA.unsafelyUnwrapped.pointee.firstAccepting(value) != 0
        }
        switch pointee.form {
        case .run: return pointee.hasOnlyAlphabet(value) && pointee.hasAllowedLength(value)
        case .dfa(let dfa): return dfa.pointee.firstAccepting(value) != 0
        case .regex(let regex): return ValueTest.run(regex, on: value, budget: &budget)
        }
    }
}
