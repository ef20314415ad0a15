/// A place in a list of tokens, which can read the parts that several kinds of declaration share.
struct Cursor {
    struct WrittenType {
        /// Several for `A & B`, and none for a function, a tuple or a collection.
        var paths: [TypePath] = []
        var isOptional: Bool = false
    }

    private static let typePrefixes: Set<String> = [
        "any", "some", "inout", "borrowing", "consuming", "sending", "isolated", "nonisolated", "each", "repeat", "~",
    ]

    let tokens: [Token]
    var index: Int = 0

    init(_ tokens: [Token]) { self.tokens = tokens }

    var next: Token? { peek(0) }

    func peek(_ distance: Int) -> Token? {
        index + distance >= 0 && index + distance < tokens.count ? tokens[index + distance] : nil
    }

    @discardableResult
    mutating func take() -> Token? {
        defer { index = min(index + 1, tokens.count) }
        return next
    }

    @discardableResult
    mutating func take(_ text: String) -> Token? { next?.text == text ? take() : nil }

    /// Takes a token only if no space comes before it.
    @discardableResult
    mutating func takeAttached(_ text: String) -> Token? { next?.followsSpace == false ? take(text) : nil }

    mutating func takeWord() -> Token? { next?.kind == .word ? take() : nil }

    @discardableResult
    mutating func take(until ends: Set<String>) -> [Token] {
        let start = index
        while let next, !ends.contains(next.text) { index += 1 }
        return Array(tokens[start..<index])
    }

    /// Whether the expression before this place goes no further.
    var isAtEndOfExpression: Bool {
        guard let next, ![";", ",", "{", "else"].contains(next.text) else { return true }
        return next.startsLine && (next.kind != .punctuation || next.text == "@") && !["as", "is"].contains(next.text)
    }

    /// Takes `<…>` if it is next and holds only what types can, and returns whether it did.
    @discardableResult
    mutating func takeGenerics() -> Bool {
        guard next?.text == "<" else { return false }
        var depth = 0
        for end in index..<tokens.count {
            let token = tokens[end]
            if token.kind == .literal || ["{", "=", ";", "|"].contains(token.text) { break }
            depth += token.text == "<" ? 1 : token.text == ">" ? -1 : 0
            guard depth == 0 else { continue }
            index = end + 1
            return true
        }
        return false
    }

    mutating func takeAttribute() -> (name: String, arguments: Token?)? {
        guard take("@") != nil else { return nil }
        return (takePath().last ?? "", takeAttached("("))
    }

    mutating func takePath() -> TypePath {
        var path: TypePath = []
        while let word = takeWord() {
            path.append(word.name)
            takeGenerics()
            guard peek(1)?.kind == .word, take(".") != nil else { break }
        }
        return path
    }

    mutating func takeType() -> WrittenType {
        var type = WrittenType()
        var isFunction = false
        while true {
            while takeAttribute() != nil || Self.typePrefixes.contains(next?.text ?? "") && take() != nil {}
            if let brackets = take("(") ?? take("[") {
                var inner = Cursor(brackets.children)
                let paths = inner.takeType().paths
                if brackets.text == "(", inner.next == nil { type.paths += paths }
            } else {
                type.paths.append(takePath())
            }
            type.isOptional = type.paths.last == ["Optional"]
            while takeAttached("?") != nil || takeAttached("!") != nil { type.isOptional = true }
            if peek(1)?.text == "Type", take(".") != nil { type.paths = [takePath()] }
            takeEffects()
            if take("->") != nil {
                isFunction = true
            } else if take("&") == nil {
                return isFunction ? WrittenType() : type
            }
        }
    }

    /// Takes types with commas between them.
    mutating func takeTypes() -> [TypePath] {
        var paths = takeType().paths
        while take(",") != nil { paths += takeType().paths }
        return paths
    }

    /// Takes `async` and `throws`, and returns whether there was either.
    @discardableResult
    mutating func takeEffects() -> Bool {
        let start = index
        while peek(1)?.text != "let", take("async") ?? take("throws") ?? take("rethrows") != nil { takeAttached("(") }
        return index > start
    }

    /// Takes a list of parameters, and returns whether each has a default value or is variadic.
    mutating func takeOptionalParameters() -> Bool {
        while next != nil {
            take(until: [":", ","])
            if take(":") != nil { _ = takeType() }
            guard next?.text == "=" || next?.text == "." else { return false }
            while let token = next, token.text != "," {
                if token.followsSpace || !takeGenerics() { take() }
            }
            take()
        }
        return true
    }
}
