/// Regexes that stand outside any parameter, and so are text.
extension PatternReview {
    /// The faults of regexes that stand in no brackets.
    var regexFaults: [Fault] {
        var faults: [Fault] = []
        if plain(at: 0) == "^" {
            faults.append(
                Fault(offset: 0, reason: "'^' would be text", cure: "remove it, since a pattern matches whole"))
        }
        let last = source.count - 1
        if last < pathEnd, plain(at: last) == "$", isPlain(at: last - 1, oneOf: "/)+") || plain(at: 0) == "^" {
            let cure = "remove it, or write {*rest} for the rest of the path"
            faults.append(Fault(offset: last, reason: "'$' would be text", cure: cure))
        }
        if last == pathEnd, !isPlain(at: last - 1, oneOf: ")]") {
            let reason = "a last '?' makes only a parameter optional"
            faults.append(Fault(offset: last, reason: reason, cure: "remove it, or register both forms"))
        }
        for index in source.indices where "\\.+".utf8.contains(source[index]) {
            guard let range = bareRegex(at: index), !isInsideRegex(range) else { continue }
            faults.append(
                regexFault(range, regex: source[range.lowerBound] == UInt8(ascii: "*") ? ".*" : text(range)))
        }
        return faults + parameters.compactMap(repeatFault)
    }

    func regexFault(_ range: Range<Int>, regex: String) -> Fault {
        let isRest = [".*", "*"].contains(regex) && range.upperBound == pathEnd
        let name = parameters.first { $0.upperBound == range.lowerBound }.map { text($0.dropFirst().dropLast()) }
        let body = regex == "*" ? ".*" : regex.hasPrefix("?:") ? String(regex.dropFirst(2)) : regex
        let correction = isRest && name == nil ? "{*rest}" : "{\(name ?? ""):\(body.shortened)}"
        return Fault(
            offset: range.lowerBound, reason: "'\(text(range).shortened)' is a regex outside a parameter",
            cure: "write \(correction)")
    }

    /// Whether what stands between round brackets has something that only a regex has.
    func readsAsRegex(_ inside: Range<Int>) -> Bool {
        source[inside.lowerBound] == .question || text(inside) == "*"
            || inside.contains { index in
                plain(at: index) == "|" || isClassEscape(at: index)
                    || plain(at: index) == "." && "*+".utf8.contains(source[index + 1])
                    || plain(at: index) == "[" && readsAsClass(index..<source.find(UInt8(ascii: "]"), from: index) + 1)
            }
    }

    /// Whether square brackets hold ranges or a negation, or are repeated.
    func readsAsClass(_ group: Range<Int>) -> Bool {
        guard group.upperBound <= source.count, group.count > 2 else { return false }
        let inside = group.dropFirst().dropLast()
        let startsWithRange = ["a-z", "A-Z", "a-f", "A-F", "0-9", "1-9"].contains {
            source[inside].starts(with: $0.utf8)
        }
        let isRepeated =
            plain(at: group.upperBound) == "+"
            && (group.upperBound + 1 == source.count || isPlain(at: group.upperBound + 1, oneOf: "/)$."))
        return startsWithRange || isRepeated || plain(at: inside.lowerBound) == "^"
            || inside.contains(where: isClassEscape)
    }

    /// Whether brackets that get an error of their own enclose the range.
    func isInsideRegex(_ range: Range<Int>) -> Bool {
        regexGroups.contains { $0.lowerBound < range.lowerBound && range.upperBound <= $0.upperBound }
    }

    /// The length of `+`, `*` or `{4}` at this place, or zero.
    func quantifierLength(at index: Int) -> Int {
        switch parser.character(at: index) {
        case "+", "*": 1
        case "{" where source[index + 1].isDigit: source.find(UInt8(ascii: "}"), from: index) + 1 - index
        default: 0
        }
    }

    private func isClassEscape(at index: Int) -> Bool {
        source[index] == .backslash && roles[index] == .escape && parser.character(at: index - 1) != "\\"
            && "dwsDWS".utf8.contains(source[index + 1])
    }

    /// `\d+` anywhere, a segment that is `.*`, `.+` or `*+`, or one that ends in `.+`.
    private func bareRegex(at index: Int) -> Range<Int>? {
        if isClassEscape(at: index) { return index..<index + 2 + quantifierLength(at: index + 2) }
        let start = plain(at: index) == "+" ? index - 1 : index
        guard plain(at: index) != nil, start >= 0, roles[start] != .escape, start + 2 <= pathEnd,
            startsSegment(start) || text(start..<start + 2) == ".+",
            endsSegment(start + 2) || plain(at: start + 2) == "$"
        else { return nil }
        return [".*", ".+", "*+"].contains(text(start..<start + 2)) ? start..<start + 2 : nil
    }

    /// Finds a `+` after a parameter, as in `{path}+`.
    private func repeatFault(_ parameter: Range<Int>) -> Fault? {
        let end = parameter.upperBound
        guard parameter.count > 2, plain(at: end) == "+", end < pathEnd, endsSegment(end + 1) else { return nil }
        let name = text(parameter.lowerBound + 1..<parser.endOfName(at: parameter.lowerBound + 1))
        return Fault(offset: end, reason: "this '+' would be text", cure: "write {\(name):.+} for one or more segments")
    }
}
