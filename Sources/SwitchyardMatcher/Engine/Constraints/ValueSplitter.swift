/// Splits text among several parameters, giving the leftmost the longest value that lets the rest match.
///
/// Ends are tried from right to left, so a step is entered at ever smaller starts. A run of one class cannot reach
/// further from a smaller start, so it never tries an end twice and the whole search is linear in the text. A regex
/// before the last step breaks that order; then every outcome is remembered as well.
struct ValueSplitter {
    private struct Progress {
        var start: Int32 = .max
        /// The step fails with every end from this one on, whenever it starts at or before `start`.
        var failedFrom: Int32 = .max
        var end: Int32 = 0
    }

    private static var unknown: Int32 { -2 }
    private static var fails: Int32 { -1 }

    private let text: Bytes
    private let steps: UnsafeBufferPointer<Program.Step>
    private let progress: UnsafeMutablePointer<Progress>
    /// For each step and start: its end, `fails` or `unknown`.
    private let memo: UnsafeMutablePointer<Int32>?
    /// The text from here on holds only the last parameter's alphabet.
    private var lastRunStart: Int
    private var budget: WorkBudget

    /// `text` is padded, and lacks the program's prefix and its last step's following text. On success `report` gets each value.
    @inline(never)
    static func split(
        _ text: Bytes, by steps: UnsafeBufferPointer<Program.Step>, budget: inout WorkBudget,
        report: (Int, Bytes) -> Void
    ) -> Bool {
        let needsMemo: Bool = steps.dropLast().contains { if case .run = $0.test.pointee.form { false } else { true } }
        let cells: Int = needsMemo ? steps.count * (text.count + 1) : 0
        guard budget.spend(text.count), cells < 1 << 23, budget.spend(4 * cells) else {
            budget.exhaust()
            return false
        }
        let progressSize: Int = steps.count * MemoryLayout<Progress>.stride
        return Scratch.memo.with(byteCount: progressSize + 4 * cells) { memory in
            var splitter: ValueSplitter = ValueSplitter(
                text: text, steps: steps,
                progress: memory.initializeMemory(as: Progress.self, repeating: Progress(), count: steps.count),
                memo: needsMemo
                    ? (memory + progressSize).initializeMemory(as: Int32.self, repeating: unknown, count: cells) : nil,
                lastRunStart: text.count, budget: budget)
            let isMatch: Bool = splitter.matches(0, at: 0) && !splitter.budget.isExhausted
            budget = splitter.budget
            if isMatch { splitter.reportValues(to: report) }
            return isMatch
        }
    }

    private func reportValues(to report: (Int, Bytes) -> Void) {
        var start: Int = 0
        for step in steps.indices {
            let end: Int = Int(memo?[step * (text.count + 1) + start] ?? progress[step].end)
            report(step, text.part(start, end))
            start = end + steps[step].following.count
        }
    }

    /// Recurses once for each parameter, and a pattern has at most 64.
    private mutating func matches(_ step: Int, at start: Int) -> Bool {
        let cell: UnsafeMutablePointer<Int32>? = memo.map { $0 + step * (text.count + 1) + start }
        if let cell, cell.pointee != Self.unknown { return cell.pointee != Self.fails }
        guard budget.spend(12) else { return false }
        let test: UnsafePointer<ValueTest> = steps[step].test
        let end: Int? =
            switch test.pointee.form {
            case _ where step == steps.count - 1: lastAccepts(test, from: start) ? text.count : nil
            case .run: endOfRun(step, from: start)
            case .dfa(let dfa): end(of: dfa.pointee, step, from: start)
            case .regex: endOfRegex(step, from: start)
            }
        progress[step].end = end.map { Int32($0) } ?? Self.fails
        cell?.pointee = progress[step].end
        return end != nil
    }

    @inline(__always)
    private mutating func restMatches(after step: Int, at end: Int) -> Bool {
        let following: Bytes = steps[step].following
        guard end &+ following.count <= text.count else { return false }
        guard following.count > 0 else {
            return (end == text.count || !text[end].isContinuation) && matches(step + 1, at: end)
        }
        return text[end] | steps[step].firstCaseBit == following[0] && budget.spend(following.count)
            && (text.holds(following, at: end) || steps[step].ignoresCase && text.holdsInAnyCase(following, at: end))
            && matches(step + 1, at: end + following.count)
    }

    private mutating func lastAccepts(_ test: UnsafePointer<ValueTest>, from start: Int) -> Bool {
        while lastRunStart > start, test.pointee.alphabet[Int(text[lastRunStart - 1])] { lastRunStart -= 1 }
        guard lastRunStart <= start else { return false }
        let value: Bytes = text.part(start, text.count)
        guard case .run = test.pointee.form else {
            return test.accepts(value, isPadded: true, budget: &budget)
        }
        let counted: Int = 4 * (test.pointee.maximum == .max ? test.pointee.minimum : test.pointee.maximum)
        return budget.spend(min(counted, value.count)) && test.pointee.hasAllowedLength(value)
    }

    private mutating func endOfRun(_ step: Int, from start: Int) -> Int? {
        let test: UnsafePointer<ValueTest> = steps[step].test
        if start > progress[step].start { progress[step].failedFrom = .max }
        progress[step].start = Int32(start)
        let failedFrom: Int = Int(progress[step].failedFrom)

        var end: Int = start
        var count: Int = 0
        var shortest: Int = test.pointee.minimum == 0 ? start : .max
        let limit: Int = min(text.count, failedFrom)
        while end < limit, count < test.pointee.maximum, test.pointee.alphabet[Int(text[end])] {
            repeat { end &+= 1 } while end < text.count && text[end].isContinuation
            count &+= 1
            if count == test.pointee.minimum { shortest = end }
        }
        guard budget.spend(3 * (end - start)), shortest < failedFrom else { return nil }
        end = min(end, failedFrom - 1)
        while end >= shortest, !restMatches(after: step, at: end) { end &-= 1 }
        progress[step].failedFrom = Int32(end + 1)
        return end >= shortest ? end : nil
    }

    private mutating func end(of dfa: DFA, _ step: Int, from start: Int) -> Int? {
        var longest: Int?
        var state: Int = dfa.start
        var end: Int = start
        while state != DFA.dead, budget.spend(4) {
            if dfa.isAccepting(state), restMatches(after: step, at: end) { longest = end }
            guard end < text.count else { break }
            state = dfa.state(after: state, text[end])
            end += 1
        }
        return longest
    }

    /// Tries the later steps before the regex, because their outcomes are remembered and so cost less.
    private mutating func endOfRegex(_ step: Int, from start: Int) -> Int? {
        let test: UnsafePointer<ValueTest> = steps[step].test
        var limit: Int = start
        while limit < text.count, test.pointee.alphabet[Int(text[limit])] { limit += 1 }
        guard budget.spend(3 * (limit - start)) else { return nil }
        return stride(from: limit, through: start, by: -1).first { end in
            restMatches(after: step, at: end)
                && test.accepts(text.part(start, end), isPadded: true, budget: &budget)
        }
    }
}
