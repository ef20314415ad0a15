import Foundation
import SwitchyardMatcher

/// The kinds of file that people give in place of a route file or a URL list, told by their first lines.
package enum FileKind: Equatable {
    case json
    /// With the name of its root element.
    case xml(root: String)
    case yaml
    case log
    case printedTable
    case exportedTable
    case prose

    /// How many of a file's first lines are looked at.
    package static let lineCount: Int = 100

    /// Nil if the lines may be those of a route file.
    package init?(_ head: [LineReader.Line]) {
        let content = head.filter { !$0.isFiller }
        let lines = content.map(\.bytes.trimmed)
        func most(_ isSo: (ArraySlice<UInt8>) -> Bool) -> Bool { 2 * lines.count(where: isSo) > lines.count }
        guard let first = lines.first else { return nil }
        if Self.startsJSON(first) {
            self = .json
        } else if let root = Self.rootElement(in: lines) {
            self = .xml(root: root)
        } else if most({ LogLine($0) != nil || RequestLine(http: $0) != nil }) {
            self = .log
        } else if lines.count > 1, most(Self.isYAML), content.contains(where: Self.hasValueOrIndent) {
            self = .yaml
        } else if Self.isExport(content.map(\.trimmed)) {
            self = .exportedTable
        } else if lines.count > 1, most(Self.isTableRow) {
            self = .printedTable
        } else if lines.count > 2, most(Self.isProse) {
            self = .prose
        } else {
            return nil
        }
    }

    /// What to call such a file.
    package var name: String {
        switch self {
        case .json: "JSON"
        case .xml("manifest"): "an Android manifest (XML)"
        case .xml("urlset"): "a sitemap (XML)"
        case .xml("sitemapindex"): "an index of sitemaps (XML)"
        case .xml("plist"): "a property list (XML)"
        case .xml("html"): "a web page (HTML)"
        case .xml(let root): "XML with the root <\(root.shortened)>"
        case .yaml: "YAML"
        case .log: "an access log or a list of requests"
        case .printedTable: "a printed table"
        case .exportedTable: "a table of links (CSV)"
        case .prose: "text or source code"
        }
    }

    /// A pattern may start with a brace too, but not with a quote after it.
    private static func startsJSON(_ line: ArraySlice<UInt8>) -> Bool {
        guard let opener = line.first, "{[".utf8.contains(opener) else { return false }
        return line.dropFirst().trimmed.first.map { "\"{}]".utf8.contains($0) } ?? true
    }

    /// A pattern may start with `<name>` too, but has no closing tag, declaration or attribute.
    private static func rootElement(in lines: [ArraySlice<UInt8>]) -> String? {
        guard lines[0].first == UInt8(ascii: "<") else { return nil }
        let text = lines.map { $0.prefix(4096).text }.joined(separator: " ")
        guard ["<?", "<!", "</", "=\"", "='"].contains(where: text.contains) else { return nil }
        let markup = text.components(separatedBy: "<!--").enumerated().map { index, part in
            index == 0 ? part : part.components(separatedBy: "-->").dropFirst().joined()
        }
        let tag = markup.joined().split(separator: "<").first { $0.first?.isLetter == true }
        return tag.map { $0.prefix { !" \t/>".contains($0) }.lowercased() } ?? "?"
    }

    private static func isYAML(_ line: ArraySlice<UInt8>) -> Bool {
        let word = line.prefix { !$0.isBlank }
        return word.last == UInt8(ascii: ":") && !word.dropLast().isMethod && (word.count < line.count || !word.isURL)
            || word.last == UInt8(ascii: ":") && word.first == .slash || word.elementsEqual("-".utf8)
            || word.elementsEqual("---".utf8)
    }

    /// Whether a line is a key with a value after it or indentation before it. A bare `shop:` is a pattern.
    private static func hasValueOrIndent(_ line: LineReader.Line) -> Bool {
        let word = line.bytes.trimmed.prefix { !$0.isBlank }
        return word.last == UInt8(ascii: ":") && word.count < line.bytes.count
    }

    private static func isExport(_ lines: [LineReader.Line]) -> Bool {
        guard let layout = TableLayout(lines) else {
            let cells = lines.map { Record($0.bytes) }.filter { $0.cells.count == 1 }
            guard cells.count > 1 else { return false }
            let areLinks = cells.dropFirst().allSatisfy { $0.cells[0].isRootedURL && !$0.cells[0].hasParameter }
            return areLinks && (cells[0].cells[0].isURLHeading || cells.allSatisfy(\.hasQuotedStart))
        }
        if "| ".utf8.contains(layout.delimiter) || 2 * layout.rows.count < lines.count - 10 { return false }
        // A tab may separate a method from its pattern, and a regex may hold commas.
        if layout.width == 2, layout.methodColumn == 0, layout.header == nil, layout.delimiter == 0x09 { return false }
        let hasPatterns = layout.rows.contains { $0.cells[0].hasParameter }
        return layout.header != nil || lines.count > 1 && !layout.mayBeList || layout.hasSignOfTable && !hasPatterns
    }

    private static func isTableRow(_ line: ArraySlice<UInt8>) -> Bool {
        let target = RequestLine(line).target
        let text = target.prefix(4096).text
        return ["|", "+-", "--", "│", "┃", "┌", "├", "└"].contains(where: text.hasPrefix)
            || ["  ", "\t", " | ", " ..."].contains(where: text.contains)
    }

    private static func isProse(_ line: ArraySlice<UInt8>) -> Bool {
        let request = RequestLine(line)
        let start = request.target.prefix { $0 != .slash }
        let startsWithMethod = line.prefix(while: \.isLetter).isMethod
        if request.target.isURL { return false }
        if start.contains(where: "'\"`=;".utf8.contains) { return start.first != UInt8(ascii: "\"") }
        // Several methods before a path make a bad route, which gets an error of its own.
        if startsWithMethod { return false }
        let hasWord = start.contains { $0.isLetter || $0 >= 0x80 || $0 == UInt8(ascii: "*") }
        return start.contains(where: \.isBlank) || start == request.target && (request.method != nil || !hasWord)
    }
}

extension ArraySlice<UInt8> {
    fileprivate var hasParameter: Bool { contains(where: "{<(".utf8.contains) }
}
