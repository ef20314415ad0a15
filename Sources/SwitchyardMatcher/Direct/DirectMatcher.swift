/// Matches one pattern at a time, straight from its structure and without a tree. It asks the regex engine about every
/// constraint. `RoutePattern.match`, `LinearMatcher`, the router's guards and the analysis use it.
///
/// All the calls on one value share one lookup's budget.
package struct DirectMatcher {
    private var budget: WorkBudget = WorkBudget()
    private let ignoresCase: Bool

    /// With `ignoringCase`, literal text outside the query matches in any ASCII case.
    package init(ignoringCase: Bool = false) { ignoresCase = ignoringCase }

    /// Whether the budget ran out, after which a nil answer means "unknown".
    package var isRefused: Bool { budget.isExhausted }

    /// The named parameters, or nil if the URL does not match this variant, which must have no optionals.
    package mutating func parameters(of variant: PatternStructure, in url: URLParts) -> [RouteParameter]? {
        guard variant.scheme == nil || variant.scheme == url.scheme,
            variant.port == nil || variant.port == url.effectivePort,
            variant.segments.count <= url.segments.count
        else { return nil }
        var found: [RouteParameter] = []
        if let host = variant.host {
            guard let values = parameters(of: host, in: url.host) else { return nil }
            found += values
        }
        var index: Int = 0
        while index < variant.segments.count, !variant.segments[index].contains(where: { $0.crossesSlashes }) {
            guard let values = parameters(of: variant.segments[index], in: url.segments[index]) else { return nil }
            found += values
            index += 1
        }
        if index < variant.segments.count {
            guard let values = parameters(of: variant.segments[index...], in: url.segments[index...]) else {
                return nil
            }
            found += values
        } else if index < url.segments.count {
            return nil
        }
        for condition in variant.conditions {
            guard let values = parameters(of: condition, in: url.query) else { return nil }
            found += values
        }
        return found
    }

    /// The same for one segment, a host or a query value, already decoded.
    package mutating func parameters(of pieces: [PatternPiece], in text: String) -> [RouteParameter]? {
        guard pieces.count == 1 else {
            return pieces.isEmpty ? (text.isEmpty ? [] : nil) : parameters(of: [pieces], in: [text])
        }
        switch pieces[0] {
        case .literal(let literal):
            let isSame =
                ignoresCase
                ? literal.asciiLowercased.hasSameBytes(as: text.asciiLowercased) : literal.hasSameBytes(as: text)
            return isSame ? [] : nil
        case .parameter(let parameter):
            guard parameter.kind != .plain || !text.isEmpty,
                parameter.constraint?.accepts(text, budget: &budget) ?? true
            else { return nil }
            return parameter.name.map { [RouteParameter(name: $0, value: text)] } ?? []
        }
    }

    /// The same for the first pair of a query that satisfies a condition.
    package mutating func parameters(of condition: QueryCondition, in query: URLQuery) -> [RouteParameter]? {
        for item in query {
            guard budget.spend(8) else { return nil }
            guard item.name.hasSameBytes(as: condition.key) else { continue }
            guard let value = condition.value else { return [] }
            if case .literal(let literal) = value, !literal.hasSameBytes(as: item.value) { continue }
            if let values = parameters(of: [value], in: item.value) { return values }
        }
        return nil
    }

    /// The same for a run of segments.
    package mutating func parameters(
        of segments: ArraySlice<[PatternPiece]>, in texts: ArraySlice<String>
    ) -> [RouteParameter]? {
        guard budget.spend(500 + 100 * texts.count) else { return nil }
        var splitter: PlainSplitter = PlainSplitter(segments, texts, ignoringCase: ignoresCase)
        return splitter.parameters(budget: &budget)
    }
}

/// Splits text among parameters by trying every end for each, longest first, and remembering the outcomes.
private struct PlainSplitter {
    private enum Step {
        case text([UInt16])
        case parameter(PatternParameter)
    }

    /// Text is held as bytes, with this between segments.
    private static let separator: UInt16 = 256
    private static let unknown: Int32 = -2
    private static let fails: Int32 = -1

    private var steps: [Step] = []
    private let text: [UInt16]
    private let ignoresCase: Bool
    /// For each step and start: where the step ends, if the rest then matches.
    private var ends: [[Int32]] = []

    init(_ segments: ArraySlice<[PatternPiece]>, _ texts: ArraySlice<String>, ignoringCase: Bool) {
        ignoresCase = ignoringCase
        text = Array(texts.map { $0.utf8.map(UInt16.init) }.joined(separator: [Self.separator]))
        var pending: [UInt16] = []
        for (index, pieces) in segments.enumerated() {
            if index > 0 { pending.append(Self.separator) }
            for piece in pieces {
                switch piece {
                case .literal(let literal): pending += literal.utf8.map(UInt16.init)
                case .parameter(let parameter):
                    steps += [.text(pending), .parameter(parameter)]
                    pending = []
                }
            }
        }
        steps.append(.text(pending))
    }

    mutating func parameters(budget: inout WorkBudget) -> [RouteParameter]? {
        guard budget.spend(8 * steps.count * text.count) else { return nil }
        ends = Array(repeating: Array(repeating: Self.unknown, count: text.count + 1), count: steps.count)
        guard matches(from: 0, at: 0, budget: &budget), !budget.isExhausted else { return nil }
        var found: [RouteParameter] = []
        var start: Int = 0
        for (index, step) in steps.enumerated() {
            let end: Int = Int(ends[index][start])
            if case .parameter(let parameter) = step, let name = parameter.name {
                found.append(RouteParameter(name: name, value: value(start..<end)))
            }
            start = end
        }
        return found
    }

    /// Recurses once for each step, and a pattern has at most 129.
    private mutating func matches(from step: Int, at start: Int, budget: inout WorkBudget) -> Bool {
        guard step < steps.count else { return start == text.count }
        if ends[step][start] == Self.unknown {
            ends[step][start] = end(of: step, at: start, budget: &budget).map(Int32.init) ?? Self.fails
        }
        return ends[step][start] != Self.fails
    }

    private mutating func end(of step: Int, at start: Int, budget: inout WorkBudget) -> Int? {
        switch steps[step] {
        case .text(let literal):
            guard budget.spend(20 + literal.count), text[start...].starts(with: literal, by: isSame) else { return nil }
            return matches(from: step + 1, at: start + literal.count, budget: &budget) ? start + literal.count : nil
        case .parameter(let parameter):
            let limit: Int =
                parameter.kind >= .spanning ? text.count : text[start...].firstIndex(of: Self.separator) ?? text.count
            guard budget.spend(limit - start) else { return nil }
            for end in stride(from: limit, through: parameter.kind == .plain ? start + 1 : start, by: -1) {
                guard budget.spend(8) else { return nil }
                let isInsideScalar: Bool = end < text.count && text[end] & 0x1C0 == 0x80
                guard !isInsideScalar, matches(from: step + 1, at: end, budget: &budget) else { continue }
                guard let constraint = parameter.constraint else { return end }
                if constraint.accepts(value(start..<end), budget: &budget) { return end }
            }
            return nil
        }
    }

    private func isSame(_ left: UInt16, _ right: UInt16) -> Bool {
        left == right || ignoresCase && max(left, right) < 128 && UInt8(left).lowercased == UInt8(right).lowercased
    }

    private func value(_ range: Range<Int>) -> String {
        String(decoding: text[range].map { $0 == Self.separator ? .slash : UInt8($0) }, as: UTF8.self)
    }
}
