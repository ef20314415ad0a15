import SwitchyardMatcher

/// A place in a text. Both numbers start at 1, and columns count Unicode scalars.
package struct TextPlace: Hashable, Sendable {
    package var line: Int
    package var column: Int

    package init(line: Int, column: Int) {
        self.line = line
        self.column = column
    }
}

/// A message about a file, printed as compilers print theirs.
package struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    package enum Level: String, Sendable {
        case error, warning, note
    }

    package var level: Level
    package var file: String
    package var place: TextPlace?
    package var message: String
    /// The text of the line, to show with a caret.
    package var source: String?

    package init(_ level: Level = .error, file: String, place: TextPlace?, message: String, source: String? = nil) {
        self.level = level
        self.file = file
        self.place = place
        self.message = message
        self.source = source
    }

    /// The message, safe to print on a terminal.
    package var description: String {
        let position = place.map { ":\($0.line):\($0.column)" } ?? ""
        let heading = "\(file)\(position): \(level.rawValue): \(message)".terminalSafe
        guard let source, let place else { return heading }
        return heading + "\n" + Self.excerpt(of: source, column: place.column)
    }

    /// The part of a line around a column, over a caret.
    private static func excerpt(of source: String, column: Int) -> String {
        let reach = 100
        let scalars: [Unicode.Scalar] = source.unicodeScalars.prefix(column + reach + 1).map { $0 == "\t" ? " " : $0 }
        let caret = min(max(column - 1, 0), scalars.count)
        let start = max(caret - reach, 0)
        let end = min(caret + reach, scalars.count)
        let before = (start > 0 ? "…" : "") + String(scalars: scalars[start..<caret]).terminalSafe
        let after = String(scalars: scalars[caret..<end]).terminalSafe + (end < scalars.count ? "…" : "")
        return before + after + "\n" + String(repeating: " ", count: before.terminalWidth) + "^"
    }
}

/// Why a file cannot be used.
package struct InputError: Error, Hashable, CustomStringConvertible {
    package var diagnostics: [Diagnostic]

    package init(_ diagnostics: [Diagnostic]) {
        self.diagnostics = diagnostics
    }

    package init(file: String, place: TextPlace? = nil, _ message: String, source: String? = nil) {
        diagnostics = [Diagnostic(file: file, place: place, message: message, source: source)]
    }

    /// Every diagnostic, safe to print on a terminal.
    package var description: String {
        diagnostics.map(\.description).joined(separator: "\n")
    }
}
