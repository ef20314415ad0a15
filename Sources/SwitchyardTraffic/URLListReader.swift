import SwitchyardMatcher
import SwitchyardTooling

/// Reads the URLs of a list, request lines, an access log, an exported table or a sitemap. All but a sitemap stream in
/// constant memory. Blank lines and `#` comments are skipped.
package struct URLListReader {
    /// The help for the option that goes with every list.
    package static let columnHelp: String = "The name or number of a table's column of URLs, or none for whole lines"

    /// The longest URL, with room for a method and indentation.
    private static let byteLimit: Int = Refusal.urlByteLimit + 4096
    /// How many lines that all look like rows make a list ambiguous.
    private static let doubtLimit: Int = 20

    private var lines: LineReader
    private let column: String?
    private var form: ListForm?
    /// Lines that were read to find the form, and are still to be given out.
    private var ahead: ArraySlice<LineReader.Line> = []
    private var sitemap: ArraySlice<ListedURL> = []
    /// The lines of a list so far, while they might yet turn out to be a table without a header.
    private var doubtful: [LineReader.Line]?
    private var hasHeader: Bool = false
    private var urlCount: Int = 0
    private var unreadCount: Int = 0
    private var firstUnread: [Int] = []

    package var name: String { lines.name }

    /// A note on the lines that gave no URL, if there are any. It is complete at the end of the file.
    package var note: String? {
        guard unreadCount > 0 else { return nil }
        let places =
            firstUnread.map(String.init).joined(separator: ", ") + (unreadCount > firstUnread.count ? ", …" : "")
        let subject =
            unreadCount == 1
            ? "1 line could not be read as a URL: line" : "\(unreadCount) lines could not be read as URLs: lines"
        return Diagnostic(.warning, file: name, place: nil, message: "\(subject) \(places)").description
    }

    /// Opens a file; `-` is standard input.
    ///
    /// - Parameter column: What the user gave as `--column`.
    package init(path: String, column: String? = nil) throws(InputError) {
        lines = LineReader(file: try Files.open(path), name: Files.name(of: path), byteLimit: Self.byteLimit)
        self.column = column
    }

    package init(bytes: [UInt8], name: String, column: String? = nil) {
        lines = LineReader(bytes: bytes, name: name, byteLimit: Self.byteLimit)
        self.column = column
    }

    /// The next URL, or nil at the end.
    ///
    /// - Parameter beforeWaiting: Runs before every read that may block: the moment to flush the answers so far.
    package mutating func next(beforeWaiting: () -> Void = {}) throws(InputError) -> ListedURL? {
        if form == nil { form = try readHead() }
        if let url = sitemap.popFirst() { return url }
        while let line = try nextLine(beforeWaiting: beforeWaiting) {
            if line.isFiller { continue }
            if let url = try url(startingOn: line, beforeWaiting: beforeWaiting) {
                urlCount += 1
                return url
            }
        }
        guard urlCount > 0 || unreadCount == 0 && !hasHeader else {
            throw InputError(file: name, "no line of the file could be read as a URL")
        }
        return nil
    }

    /// Gives every URL to `body`, and then prints the note. A file without URLs is an error.
    package consuming func readAll(_ body: (ListedURL) -> Void) throws(InputError) {
        guard let first = try next() else { throw InputError(file: name, "the file holds no URLs") }
        body(first)
        while let url = try next() { body(url) }
        if let note { Output.report(note) }
    }

    private mutating func url(startingOn line: LineReader.Line, beforeWaiting: () -> Void) throws(InputError)
        -> ListedURL?
    {
        var url: ListedURL?
        if case .table(let table) = form {
            var record = Record(line.bytes, line: line.number, delimiter: table.layout.delimiter)
            while record.isOpen {
                guard record.byteCount < Self.byteLimit, let more = try nextLine(beforeWaiting: beforeWaiting) else {
                    let place = TextPlace(line: line.number, column: 1)
                    throw InputError(file: name, place: place, "a quote that opens a cell in this row is not closed")
                }
                record.add(more.bytes)
            }
            if record.cells == table.layout.header?.cells || record.cells.allSatisfy(\.isEmpty) { return nil }
            url = line.isCut ? nil : table.url(in: record)
        } else {
            url = self.url(on: line)
        }
        guard url == nil else { return url }
        unreadCount += 1
        if firstUnread.count < 5 { firstUnread.append(line.number) }
        return nil
    }

    private func url(on line: LineReader.Line) -> ListedURL? {
        if column == ListForm.noColumn { return ListedURL(bytes: line.bytes, line: line.number, isCut: line.isCut) }
        let bytes = ListForm.unquoted(line.bytes)
        if !bytes.holdsURL, let entry = LogLine(line.bytes) {
            return entry.request.map { ListedURL($0, isHTTP: true, line: line.number) }
        }
        if let request = RequestLine(http: bytes) {
            return request.target.isRootedURL ? ListedURL(request, isHTTP: true, line: line.number) : nil
        }
        let request = RequestLine(bytes)
        let target = request.target
        var isReadable = target.isURL && !target.contains(0x09)
        if case .list = form, !isReadable {
            // A relative URL such as `user/42` is one word, and only a usual method stands before it. A capital or a
            // figure without a slash is a heading or a total.
            let isAlone = request.method == nil || bytes.prefix(while: \.isLetter).isMethod
            isReadable =
                isAlone && !target.contains { $0.isBlank || $0 == UInt8(ascii: "\"") }
                && (target.contains(.slash) || target.first?.isLowercaseLetter == true
                    || target.first == UInt8(ascii: "?"))
        } else if case .requests = form {
            isReadable = isReadable && target.isRootedURL
        }
        return isReadable ? ListedURL(request, isHTTP: false, line: line.number, isCut: line.isCut) : nil
    }

    private mutating func nextLine(beforeWaiting: () -> Void) throws(InputError) -> LineReader.Line? {
        // While the list may be a table, check every line that has already arrived before returning one. Never wait for more.
        while doubtful != nil, ahead.isEmpty || lines.isReady {
            let line = try lines.next(beforeWaiting: beforeWaiting)
            if let line, !line.isFiller { ahead.append(line) }
            try checkForTable(line)
        }
        if let line = ahead.popFirst() { return line }
        return try lines.next(beforeWaiting: beforeWaiting)
    }

    /// Adds a line to `doubtful`, and clears that once the file is known to be a list. Nil is the end of the file.
    ///
    /// - Throws: If the lines could as well be the rows of a table.
    private mutating func checkForTable(_ line: LineReader.Line?) throws(InputError) {
        guard var seen = doubtful, line?.isFiller != true else { return }
        if let line { seen.append(line.trimmed) }
        guard let layout = TableLayout(seen), layout.rows.count == seen.count else {
            doubtful = nil
            return
        }
        doubtful = line == nil || seen.count >= Self.doubtLimit ? nil : seen
        guard doubtful == nil, layout.hasSignOfTable else { return }
        let message =
            "the file is ambiguous: its lines may be whole URLs, or rows of a table without a header; "
            + "pass --column 1 to read the first cell of each, or --column \(ListForm.noColumn) to read them whole"
        throw InputError(file: name, place: TextPlace(line: seen[0].number, column: 1), message)
    }

    private mutating func readHead() throws(InputError) -> ListForm {
        if column == ListForm.noColumn { return .list }
        if try lines.firstByte() == UInt8(ascii: "<") {
            sitemap = try Sitemap.urls(in: &lines)[...]
            return .list
        }
        var head: [LineReader.Line] = []
        var byteCount = 0
        while head.count < FileKind.lineCount, byteCount < Self.byteLimit, let line = try lines.next() {
            if line.bytes.starts(with: "#Fields:".utf8) {
                let cure = "export it as CSV with a header, or keep only its column of URLs"
                throw InputError(file: name, "the file is a log in the W3C extended format, which is not read; \(cure)")
            }
            if head.isEmpty, line.isFiller { continue }
            head.append(line)
            byteCount += line.bytes.count
            guard head.count == 1, column == nil, let form = ListForm(firstLine: line.bytes.trimmed) else { continue }
            ahead = [line]
            if case .list = form, line.bytes.count < 1 << 14 {
                doubtful = []
                try checkForTable(line)
            }
            return form
        }
        let (form, headerLine) = try ListForm.detect(in: head, column: column, file: name)
        hasHeader = headerLine > 0
        ahead = head.drop { $0.number <= headerLine }
        return form
    }
}
