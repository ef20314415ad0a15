import SwitchyardMatcher
import SwitchyardTooling

/// How the lines of a file hold its URLs.
enum ListForm {
    /// One `[METHOD ]URL` a line. A request line, a line of a log or a quoted URL may stand among them.
    case list
    /// An access log or request lines, in which no other line counts.
    case requests
    case table(Table)

    /// What `--column` takes to have whole lines read.
    static let noColumn: String = "none"

    struct Table {
        let layout: TableLayout
        let column: Int
        let methodColumn: Int?
        /// Whether the user chose a column whose cells do not look like URLs.
        let takesAnyText: Bool

        /// Nil for a row without a URL, or with more cells than the table has columns.
        func url(in record: Record) -> ListedURL? {
            let cells = record.cells
            guard !record.isOpen, column < cells.count, cells.dropFirst(layout.width).allSatisfy(\.isEmpty),
                takesAnyText ? !cells[column].isEmpty : cells[column].holdsURL
            else { return nil }
            let http = RequestLine(http: cells[column])
            var request = http ?? RequestLine(cells[column])
            if let method = methodColumn.flatMap({ cells.dropFirst($0).first }), !method.isEmpty,
                method.allSatisfy(\.isLetter)
            {
                request.method = RequestMethod(method.text)
            }
            return ListedURL(request, isHTTP: http != nil || methodColumn != nil, line: record.line)
        }
    }

    /// The form that a first line shows by itself, so that it can be answered before another arrives.
    init?(firstLine line: ArraySlice<UInt8>) {
        let target = RequestLine(line).target
        let isOneWord = !target.contains { " \t,;|\"{[".utf8.contains($0) }
        if RequestLine(http: line) != nil && line.prefix(while: \.isLetter).isMethod || LogLine(line) != nil {
            self = .requests
        } else if [",,", ";;"].contains(where: { line.suffix(2).elementsEqual($0.utf8) }) {
            return nil
        } else if line.holdsURL && !target.contains(0x09) || target.isURL && isOneWord {
            self = .list
        } else if isOneWord, target == line, !line.isURLHeading, line.first?.isLowercaseLetter == true,
            !line.starts(with: "sep=".utf8), line.last != UInt8(ascii: ":")
        {
            self = .list
        } else {
            return nil
        }
    }

    /// The form that the first lines show, and the number of the last line above the URLs.
    static func detect(in head: [LineReader.Line], column: String?, file: String) throws(InputError)
        -> (form: ListForm, headerLine: Int)
    {
        let lines = head.filter { !$0.isFiller }
        let kind = FileKind(lines)
        let layout = TableLayout(head)
        if kind == .json { throw refusal(of: .json, file: file) }
        let urlLineCount = lines.count { $0.bytes.trimmed.holdsURL && !$0.bytes.contains(0x09) }
        // A server's other output may stand among its requests.
        let isLog = kind == .log || lines.count { LogLine($0.bytes) != nil } > urlLineCount
        if isLog, layout?.header == nil, column == nil { return (.requests, 0) }
        if let layout, column != nil || isTable(layout, mostLinesAreURLs: 2 * urlLineCount >= lines.count) {
            if kind == .yaml || kind == .prose && layout.delimiter == 0x20 && 2 * layout.rows.count <= lines.count {
                throw refusal(of: kind ?? .prose, file: file)
            }
            return (.table(try table(layout, column: column, file: file)), layout.header?.line ?? 0)
        }
        let top = lines.prefix { !ListForm.unquoted($0.bytes).holdsURL }
        if top.count == lines.count, lines.count > 1,
            lines.contains(where: { $0.bytes.trimmed.contains { ",;\t ".utf8.contains($0) } })
        {
            let what = kind.map { "the file is \($0.name), and" } ?? "the file"
            let cure = "a URL starts with a slash or a scheme, as in /cart or https://shop.example/cart"
            throw InputError(file: file, "\(what) has no line or column of URLs; \(cure)")
        }
        let heading = top.last { unquoted($0.bytes).isURLHeading || unquoted($0.bytes).text == column }
        if let column, column != "1", heading.map({ unquoted($0.bytes).text.lowercased() }) != column.lowercased() {
            throw InputError(file: file, "the file has no column '\(column)', since it is no table; leave --column out")
        }
        return (.list, heading?.number ?? 0)
    }

    static func refusal(of kind: FileKind, file: String) -> InputError {
        let cure =
            switch kind {
            case .json: "take its URLs out first, as with 'jq -r .url'"
            case .xml("sitemapindex"): "give the sitemaps that it lists, one at a time"
            default: "URLs are read from a list, an access log, a table such as CSV, or a sitemap"
            }
        return InputError(file: file, "the file is \(kind.name), not a list of URLs; \(cure)")
    }

    /// A line without the blanks around it, and without the quotes of a table that has one column.
    static func unquoted(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        let line = line.trimmed
        guard line.first == UInt8(ascii: "\""), line.last == line.first else { return line }
        let cells = Record(line).cells
        return cells.count == 1 ? cells[0] : line
    }

    private static func isTable(_ layout: TableLayout, mostLinesAreURLs: Bool) -> Bool {
        // A space also separates a method from its URL.
        let isMethodAndURL = layout.delimiter == 0x20 && mostLinesAreURLs && layout.methodColumn == 0
        return layout.mayBeList ? layout.hasSignOfTable : !isMethodAndURL
    }

    private static func table(_ layout: TableLayout, column wanted: String?, file: String) throws(InputError) -> Table {
        let names = layout.header?.cells.map(\.text) ?? []
        func list(_ columns: some Sequence<Int>) -> String {
            columns.prefix(20).map { names.isEmpty ? "\($0 + 1)" : "\($0 + 1) '\(names[$0].cut(to: 60))'" }
                .joined(separator: ", ")
        }
        let place = TextPlace(line: layout.header?.line ?? layout.rows[0].line, column: 1)
        let found = layout.urlColumns
        var chosen = found
        if let wanted {
            chosen = names.indices.filter { names[$0].lowercased() == wanted.lowercased() }
            if chosen.isEmpty, let number = Int(wanted), (1...layout.width).contains(number) { chosen = [number - 1] }
        }
        guard chosen.count == 1 else {
            let fault =
                chosen.isEmpty
                ? "the table has no column \(wanted.map { "'\($0)'" } ?? "of URLs"); its columns are \(list(0..<layout.width))"
                : "the table is ambiguous, since several columns hold URLs: \(list(chosen))"
            throw InputError(file: file, place: place, "\(fault); choose one with --column NAME or --column NUMBER")
        }
        let holdsURLs = layout.rows.contains { $0.cells[chosen[0]].holdsURL }
        return Table(layout: layout, column: chosen[0], methodColumn: layout.methodColumn, takesAnyText: !holdsURLs)
    }
}
