/// Text and parameters in a row, to be matched against one segment or a run of segments.
struct Program {
    struct Step {
        let test: UnsafePointer<ValueTest>
        /// The text after the parameter.
        let following: Bytes
        let ignoresCase: Bool
        /// 0x20 if the first byte of `following` is a letter whose case is ignored, and else zero.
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

    /// What `guessSplit` is worth for this program.
    private let splitting: Splitting

    private enum Splitting: UInt8 {
        /// Nothing, since some parameters have no text between them, or the text's case is ignored.
        case unknown
        /// The guess is the answer if its values pass their tests. If not, another split may still match.
        case likely
        /// The guess is the only possible split, since no value can hold the text that comes before it.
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

    /// Whether text without the prefix and the suffix divides among several parameters.
    @inline(__always)
    fileprivate func splits(_ inner: Bytes, budget: inout WorkBudget) -> Bool {
        if splitting != .unknown, inner.count <= Self.longestGuessed, budget.spend(8 &* inner.count) {
            let passes = guessSplit(of: inner) { steps[$0].test.accepts($1, isPadded: true, budget: &budget) }
            guard let passes else { return false }
            if passes || splitting == .forced { return passes }
        }
        return ValueSplitter.split(inner, by: steps, budget: &budget) { _, _ in }
    }

    /// Puts the text between the parameters as far to the right as it goes, and asks `accepts` about each value from
    /// the last. Nil if it is certain that no split matches.
    @inline(__always)
    private func guessSplit(of inner: Bytes, accepts: (_ step: Int, _ value: Bytes) -> Bool) -> Bool? {
        var end = inner.count
        var step = steps.count &- 1
        while step > 0 {
            let (test, between) = (steps[step].test, steps[step &- 1].following)
            guard let start = inner.lastEnd(of: between, by: end &- test.pointee.minimum) else { return nil }
            guard accepts(step, inner.part(start, end)) else {
                // In every other split the last value is longer, so a byte that it cannot hold rules them all out.
                return step == steps.count &- 1 && !test.pointee.hasOnlyAlphabet(inner.part(start, end)) ? nil : false
            }
            end = start &- between.count
            step &-= 1
        }
        return accepts(0, inner.part(0, end))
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

    /// The key and the `Node.Check` for the program's node, by which most text is judged without running the program.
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

extension UnsafePointer<Program> {
    /// Whether text from a `DecodedURL` matches.
    @inline(never)
    func matches(_ text: Bytes, budget: inout WorkBudget) -> Bool {
        let (prefix, steps) = (pointee.prefix, pointee.steps)
        let suffix = steps[steps.count &- 1].following
        let end = text.count &- suffix.count
        guard prefix.count <= end,
            text.holds(suffix, at: end) && text.holds(prefix, at: 0)
                || pointee.ignoresCase && text.holdsInAnyCase(suffix, at: end) && text.holdsInAnyCase(prefix, at: 0)
        else { return false }
        let inner = text.part(prefix.count, end)
        return steps.count == 1
            ? steps[0].test.accepts(inner, isPadded: true, budget: &budget) : pointee.splits(inner, budget: &budget)
    }
}

extension Bytes {
    /// The end of the last `other` in padded text that ends by `limit`. `other` is in an arena, and is not empty.
    @inline(__always)
    fileprivate func lastEnd(of other: Bytes, by limit: Int) -> Int? {
        var end = limit
        while end >= other.count {
            let places = Vector.mask(Vector.load(start + end - 16), equalTo: other[other.count &- 1])
            end &-= UInt16(truncatingIfNeeded: places).leadingZeroBitCount
            guard places != 0 else { continue }
            if end >= other.count, holds(other, at: end &- other.count) { return end }
            end &-= 1
        }
        return nil
    }

    /// Whether `other` stands at this index of padded text, where it must fit. `other` is in an arena, which lets its
    /// first eight bytes be read.
    @inline(__always)
    func holds(_ other: Bytes, at index: Int) -> Bool {
        guard other.count < 8 else { return part(index, index &+ other.count).equals(other) }
        let differences = UnsafeRawPointer(start).word(at: index) ^ UnsafeRawPointer(other.start).word(at: 0)
        return differences & (1 &<< UInt64(truncatingIfNeeded: 8 &* other.count) &- 1) == 0
    }

    /// The same where `other` is in lower case, and these bytes need not be.
    @inline(never)
    func holdsInAnyCase(_ other: Bytes, at index: Int) -> Bool {
        other.indices.allSatisfy { self[index &+ $0].lowercased == other[$0] }
    }
}
