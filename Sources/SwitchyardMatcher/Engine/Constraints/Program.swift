/// Text and parameters in a row, to be matched against one segment or a run of segments.
struct Program {
    struct Step {
        let test: UnsafePointer<ValueTest>
        /// The text after the parameter.
        let following: Bytes
        let ignoresCase: Bool
        /// The bit that makes a capital of the following text's first byte equal to it, or zero.
        let firstCaseBit: UInt8

        init(test: UnsafePointer<ValueTest>, following: Bytes, ignoresCase: Bool) {
            self.test = test
            self.following = following
            self.ignoresCase = ignoresCase
            firstCaseBit = ignoresCase && following.first?.isLetter == true ? 0x20 : 0
        }
    }

    /// The text before the first parameter.
    let prefix: Bytes
    /// One for each parameter; never empty.
    let steps: UnsafeBufferPointer<Step>
    /// The program with the parameters' names left out, for people.
    let label: Bytes

    /// How far the split with the longest values on the left can be trusted.
    private let splitting: Splitting

    private enum Splitting: UInt8 {
        /// It cannot be found by looking for the text between the parameters.
        case unknown
        /// It is the answer if its values pass their tests.
        case likely
        /// No value can hold the text before it, so there is no other split.
        case forced
    }

    /// Longer text goes straight to `ValueSplitter`, which counts its work.
    private static var longestGuessed: Int { 256 }

    init(prefix: Bytes, steps: UnsafeBufferPointer<Step>, label: Bytes) {
        self.prefix = prefix
        self.steps = steps
        self.label = label
        if steps.dropLast().contains(where: { $0.following.isEmpty || $0.ignoresCase }) {
            splitting = .unknown
        } else {
            let isOpen = zip(steps, steps.dropFirst()).contains { before, step in
                step.test.pointee.alphabet[Int(before.following[before.following.count - 1])]
            }
            splitting = isOpen ? .likely : .forced
        }
    }

    /// Whether the program's text, which is then in lower case, also matches its capitals.
    var ignoresCase: Bool { steps.baseAddress.unsafelyUnwrapped.pointee.ignoresCase }

    /// Whether text from a `DecodedURL` matches.
    @inline(__always)
    func matches(_ text: Bytes, budget: inout WorkBudget) -> Bool {
        let suffix: Bytes = steps.baseAddress.unsafelyUnwrapped[steps.count &- 1].following
        let end: Int = text.count &- suffix.count
        guard prefix.count <= end,
            text.holds(suffix, at: end) && text.holds(prefix, at: 0)
                || ignoresCase && text.holdsInAnyCase(suffix, at: end) && text.holdsInAnyCase(prefix, at: 0)
        else { return false }
        let inner: Bytes = text.part(prefix.count, end)
        guard steps.count == 1 else { return splits(inner, budget: &budget) }
        return steps.baseAddress.unsafelyUnwrapped.pointee.test.accepts(inner, isPadded: true, budget: &budget)
    }

    @inline(never)
    private func splits(_ inner: Bytes, budget: inout WorkBudget) -> Bool {
        if splitting != .unknown, inner.count <= Self.longestGuessed, budget.spend(8 &* inner.count) {
            let passes = guessSplit(of: inner) { steps[$0].test.accepts($1, isPadded: true, budget: &budget) }
            guard let passes else { return false }
            if passes || splitting == .forced { return passes }
        }
        return ValueSplitter.split(inner, by: steps, budget: &budget) { _, _ in }
    }

    /// Puts the text between the parameters as far to the right as it goes, and asks `accepts` about each value from
    /// the last. Nil if that text cannot be placed at all.
    @inline(__always)
    private func guessSplit(of inner: Bytes, accepts: (_ step: Int, _ value: Bytes) -> Bool) -> Bool? {
        var end = inner.count
        var step = steps.count &- 1
        while true {
            var start = 0
            var between = Bytes.empty
            if step > 0 {
                between = steps[step &- 1].following
                let test = steps[step].test
                // Only where the value's end is certain does a byte that it cannot hold rule out every split.
                let hasFixedEnd = splitting == .forced || step == steps.count &- 1
                start = end &- test.pointee.minimum
                while start >= between.count, !inner.holds(between, at: start &- between.count) {
                    start &-= 1
                    if hasFixedEnd, !test.pointee.alphabet[Int(inner[start])] { return nil }
                }
                guard start >= between.count else { return nil }
            }
            guard accepts(step, inner.part(start, end)) else { return false }
            if step == 0 { return true }
            end = start &- between.count
            step &-= 1
        }
    }

    /// Gives the values of several parameters, in padded text that is known to match. A step may be reported twice, and then
    /// the later value is the right one.
    @inline(__always)
    func forEachValue(in text: Bytes, _ report: (_ step: Int, _ value: Bytes) -> Void) {
        // This repeats work that fitted the lookup's budget, so it fits a new one.
        var budget = WorkBudget()
        let inner = text.part(prefix.count, text.count &- steps[steps.count &- 1].following.count)
        if splitting != .unknown, inner.count <= Self.longestGuessed {
            let isRight = guessSplit(of: inner) { step, value in
                report(step, value)
                return splitting == .forced || steps[step].test.accepts(value, isPadded: true, budget: &budget)
            }
            if isRight == true { return }
        }
        _ = ValueSplitter.split(inner, by: steps, budget: &budget, report: report)
    }

    /// What the program's node keeps, so that most text is judged without the program.
    func summary(isForward: Bool) -> (key: SegmentKey, shortestUnchecked: Int8) {
        let last = steps[steps.count - 1]
        if steps.count == 1, prefix.isEmpty, last.following.isEmpty {
            let lanes = last.test.pointee.lanes?.pointee
            let key = SegmentKey(address: last.test, tail: lanes?.shortLengths ?? 0)
            return (
                key,
                !isForward ? Node.Check.searchedTest : lanes?.isWide == false ? Node.Check.narrowLanes : Node.Check.test
            )
        }
        var ending = last.following
        if ending.isEmpty, let word = last.test.pointee.word { ending = word }
        let length = min(ending.count, 8)
        let suffix = SegmentKey(ending.part(ending.count - length, ending.count)).tail
        let mask = ~(UInt64.max >> (8 * length)) & (ignoresCase ? ~0x2020_2020_2020_2020 : .max)
        return (SegmentKey(head: suffix & mask, tail: mask), Node.Check.general)
    }
}

extension Bytes {
    /// Whether `other` stands at this index, where it must fit. Meant for a few bytes that usually differ at once.
    @inline(__always)
    func holds(_ other: Bytes, at index: Int) -> Bool {
        var remaining: Int = other.count
        while remaining > 0, self[index &+ remaining &- 1] == other[remaining &- 1] { remaining &-= 1 }
        return remaining == 0
    }

    /// The same where `other` is in lower case, and these bytes need not be.
    @inline(never)
    func holdsInAnyCase(_ other: Bytes, at index: Int) -> Bool {
        other.indices.allSatisfy { self[index &+ $0].lowercased == other[$0] }
    }
}
