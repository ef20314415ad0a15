import SwitchyardMatcher

/// How the first lines of a file divide into a header and rows that hold URLs.
package struct TableLayout {
    /// In a tie the earlier one wins. Commas also stand in figures and in URLs, so they come late.
    private static let delimiters: [UInt8] = Array("\t;|, ".utf8)

    package let delimiter: UInt8
    package let header: Record?
    /// The number of cells in a row.
    package let width: Int
    /// Those below the header that have that many cells and a URL.
    package let rows: [Record]

    /// Nil if no delimiter divides most of the lines that have a URL into the same columns.
    package init?(_ lines: [LineReader.Line]) {
        let layouts = Self.delimiters.compactMap { TableLayout(lines, delimiter: $0) }
        func merit(_ layout: TableLayout) -> (Int, Int) { (layout.header == nil ? 0 : layout.width, layout.rows.count) }
        guard let best = layouts.max(by: { merit($0) < merit($1) }) else { return nil }
        self = best
    }

    private init?(_ lines: [LineReader.Line], delimiter: UInt8) {
        var records: [Record] = []
        for line in lines {
            if records.last?.isOpen == true {
                records[records.count - 1].add(line.bytes)
            } else if !line.isFiller {
                records.append(Record(line.bytes, line: line.number, delimiter: delimiter))
            }
        }
        // A spreadsheet pads a title, which may be the site's address, with empty cells.
        if let title = records.first?.cells, title.count > 2, title.dropFirst().allSatisfy(\.isEmpty),
            records.dropFirst().prefix(5).contains(where: { $0.cells.contains(where: \.isURLHeading) })
        {
            records.removeFirst()
        }
        let withURLs = records.filter { $0.cells.contains(where: \.holdsURL) }
        guard let usual = withURLs.map(\.cells.count).commonest,
            let column = withURLs.flatMap({ row in row.cells.indices.filter { row.cells[$0].holdsURL } }).commonest
        else { return nil }
        // A title above the header has fewer words in cells than the header, and a row of totals has figures.
        func words(in record: Record) -> Int { record.cells.count { !$0.isEmpty && !$0.isFigure } }
        let top = records.prefix { $0.cells.dropFirst(column).first?.holdsURL != true }
        let headers = top.filter { candidate in
            words(in: candidate) > 1 && !candidate.cells.contains(where: \.isRootedURL)
                && withURLs.contains { $0.cells.count == candidate.cells.count }
        }
        let header = delimiter == 0x20 ? nil : headers.reversed().max { words(in: $0) < words(in: $1) }
        let width = header?.cells.count ?? usual
        let below = withURLs.filter { $0.line > header?.line ?? 0 }
        self.delimiter = delimiter
        self.header = header
        self.width = width
        rows = below.filter { $0.cells.count == width }
        guard width > 1, !rows.isEmpty, header != nil || 2 * rows.count > below.count else { return nil }
    }

    /// The columns in which most of the cells that are not empty are URLs.
    package var urlColumns: [Int] {
        let rooted = columns { $0.holdsURL && RequestLine($0).target.isRootedURL }
        return rooted.isEmpty ? columns(where: \.holdsURL) : rooted
    }

    package var methodColumn: Int? { columns(where: \.isMethod).first }

    /// Whether the rows could as well be whole URLs, with commas or the like in them.
    package var mayBeList: Bool {
        header == nil && delimiter != 0x09 && urlColumns.first == 0 && !rows.contains(where: \.hasQuotedStart)
    }

    /// Whether rows that may be a list have what tables have: a second URL, a title, empty cells, or figures after a
    /// URL that ends in none.
    package var hasSignOfTable: Bool {
        let figures = columns(where: \.isFigure)
        let hasShare = rows.contains { row in figures.contains { row.cells[$0].last == UInt8(ascii: "%") } }
        let endsInText = rows.contains { row in
            row.cells[0].split { "/=@".utf8.contains($0) }.last?.isFigure != true
        }
        let titles = columns { $0.first?.isLetter == true && $0.first?.isLowercaseLetter == false || $0.contains(0x20) }
        let hasTitles = delimiter != 0x20 && titles.contains { $0 > 0 }
        let hasGaps = rows.contains { $0.cells.contains(where: \.isEmpty) }
        return hasShare
            || rows.count > 1 && (!figures.isEmpty && endsInText || urlColumns.count > 1 || hasTitles || hasGaps)
    }

    private func columns(where isWanted: (ArraySlice<UInt8>) -> Bool) -> [Int] {
        (0..<width).filter { column in
            let cells = rows.map { $0.cells[column] }.filter { !$0.isEmpty && $0 != [UInt8(ascii: "-")] }
            return 2 * cells.count(where: isWanted) > cells.count
        }
    }
}

extension ArraySlice<UInt8> {
    /// Whether it is a URL, alone or after one of HTTP's usual methods.
    package var holdsURL: Bool {
        isURL || prefix(while: \.isLetter).isMethod && RequestLine(self).target.isURL
    }
}

extension [Int] {
    /// The value that occurs most often, or the least of those.
    fileprivate var commonest: Int? {
        Dictionary(map { ($0, 1) }, uniquingKeysWith: +).max { ($0.value, $1.key) < ($1.value, $0.key) }?.key
    }
}
