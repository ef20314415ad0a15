/// One Swift file: its target, its lines, and its `// switchyard:` comments.
final class SourceFile {
    let path: String
    let target: Target
    /// The targets and modules that `// switchyard:exclude` names.
    private(set) var exclusions: [(name: String, offset: Int)] = []
    /// What is wrong with the file itself.
    private(set) var diagnostics: [Diagnostic] = []
    private var lineStarts: [Int] = [0]
    private var ignoredLines: Set<Int> = []

    /// Reads a file, and returns the declaration that stands for the whole of it.
    static func parse(_ contents: [UInt8], path: String, target: Target) -> Declaration {
        var lexer = Lexer(contents.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(contents.dropFirst(3)) : contents)
        let tokens = lexer.readTokens()
        let root = Declaration(.file, in: SourceFile(lexer, path: path, target: target))
        Parser.read(tokens, in: root, under: [], mayDeclare: true)
        return root
    }

    private init(_ lexer: Lexer, path: String, target: Target) {
        self.path = path
        self.target = target
        var offset = 0
        while let character = lexer.character(at: offset) {
            offset += 1
            if character.endsLine, character == "\n" || lexer.character(at: offset) != "\n" {
                lineStarts.append(offset)
            }
        }
        if let fault = lexer.fault {
            // The compiler says better what is wrong, and an error here would keep it from running.
            let message =
                "Switchyard cannot find the other end of this, so it may miss modules and patterns in the file"
            diagnostics.append(diagnostic(.warning, at: fault, message))
        }
        for directive in lexer.directives { obey(directive) }
    }

    private func obey(_ directive: Lexer.Directive) {
        if directive.words.first == "ignore" {
            ignoredLines.insert(line(at: directive.subject))
        } else if directive.words.first == "exclude", directive.words.count > 1 {
            exclusions += directive.words.dropFirst().map { ($0, directive.offset) }
        } else {
            let message = "unknown comment; write '// switchyard:ignore', or '// switchyard:exclude' and then names"
            diagnostics.append(diagnostic(.warning, at: directive.offset, message))
        }
    }

    /// Whether `// switchyard:ignore` marks one of the lines from one place to another.
    func ignores(from start: Int, to end: Int) -> Bool {
        !ignoredLines.isDisjoint(with: line(at: start)...line(at: end))
    }

    func diagnostic(_ severity: Diagnostic.Severity, at offset: Int, _ message: String) -> Diagnostic {
        let line = line(at: offset)
        return Diagnostic(
            path: path, line: line, column: offset - lineStarts[line - 1] + 1, severity: severity, message: message)
    }

    private func line(at offset: Int) -> Int {
        var low = 1
        var high = lineStarts.count
        while low < high {
            let middle = (low + high + 1) / 2
            if lineStarts[middle - 1] <= offset { low = middle } else { high = middle - 1 }
        }
        return low
    }
}
