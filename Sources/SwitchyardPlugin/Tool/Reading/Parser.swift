/// Reads one list of tokens, and records its declarations and patterns in the declaration that contains them.
///
/// It knows only as much grammar as that takes, and passes over the rest. This file follows brackets and `#if`.
struct Parser {
    var cursor: Cursor
    let container: Declaration
    /// The conditions of `#if` that hold at the cursor.
    private(set) var conditions: [Condition]
    private(set) var modifiers: Modifiers = Modifiers()
    /// The place where the current line starts or, in a chain of calls, where the first line of the chain does.
    private(set) var statementStart: Int = 0
    /// For each open `#if`, the conditions outside it and those of its branches so far.
    private var branches: [(outer: [Condition], earlier: [Condition])] = []

    /// - Parameter mayDeclare: False between round or square brackets, where `class` or `import` can only be a label.
    static func read(_ tokens: [Token], in container: Declaration, under conditions: [Condition], mayDeclare: Bool) {
        var parser = Parser(cursor: Cursor(tokens), container: container, conditions: conditions)
        while let token = parser.cursor.next { parser.read(from: token, mayDeclare: mayDeclare) }
    }

    private init(cursor: Cursor, container: Declaration, conditions: [Condition]) {
        self.cursor = cursor
        self.container = container
        self.conditions = conditions
    }

    /// Takes at least one token.
    private mutating func read(from token: Token, mayDeclare: Bool) {
        if ["#if", "#elseif", "#else", "#endif"].contains(token.text) { return readDirective() }
        if cursor.index == 0 || token.startsLine && token.text != "." { statementStart = token.offset }
        let isMember = cursor.peek(-1)?.text == "." && !token.followsSpace
        if mayDeclare, !isMember, modifiers.take(from: &cursor) { return }
        defer { modifiers = Modifiers() }
        if mayDeclare, !isMember, cursor.peek(1)?.text != ":", readDeclaration(token) { return }
        if token.kind == .word { notePatternsInCall() }
        cursor.take()
        if token.text == "{" {
            Self.read(token.children, in: Declaration(.block, in: container), under: conditions, mayDeclare: true)
        } else if token.kind == .brackets {
            Self.read(token.children, in: container, under: conditions, mayDeclare: false)
        }
    }

    private mutating func readDirective() {
        guard let directive = cursor.take()?.text else { return }
        if directive == "#if" { branches.append((conditions, [])) }
        guard let (outer, earlier) = branches.popLast() else { return }
        conditions = outer
        guard directive != "#endif" else { return }
        let start = cursor.index
        while directive != "#else", let token = cursor.next,
            !token.startsLine || [token.text, cursor.peek(-1)?.text ?? ""].contains(where: ["&", "|"].contains)
        {
            cursor.take()
        }
        let own = directive == "#else" ? [] : [Condition(Array(cursor.tokens[start..<cursor.index]))]
        conditions += earlier.map(\.negated) + own
        branches.append((outer, earlier + own))
    }
}
