import Foundation
import SwitchyardMatcher
import SwitchyardTooling

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Collects the `<loc>` of each `<url>` in a sitemap.
final class Sitemap: NSObject, XMLParserDelegate {
    /// The limit of the sitemap protocol.
    private static let byteLimit: Int = 50 << 20
    private static let depthLimit: Int = 32

    private let name: String
    private var urls: [ListedURL] = []
    private var fault: InputError?
    private var open: [String] = []
    /// The namespace of the root element. The `<loc>` of an image or a video has another.
    private var namespace: String?
    private var isComplete: Bool = false
    /// The text of the `<loc>` that is open.
    private var location: [UInt8]?

    private init(name: String) {
        self.name = name
    }

    static func urls(in lines: inout LineReader) throws(InputError) -> [ListedURL] {
        let name = lines.name
        guard let bytes = try lines.rest(limit: byteLimit) else {
            throw InputError(file: name, "the XML is larger than a sitemap's limit of \(byteLimit >> 20) MiB; split it")
        }
        let sitemap = Sitemap(name: name)
        let parser = XMLParser(data: try document(in: bytes, name: name))
        parser.shouldProcessNamespaces = true
        parser.delegate = sitemap
        let isParsed = parser.parse()
        if let fault = sitemap.fault { throw fault }
        guard isParsed, parser.parserError == nil, sitemap.isComplete else { throw sitemap.malformation(in: parser) }
        return sitemap.urls
    }

    /// The XML without its declaration, which may name the encoding that the file had before it became UTF-8. Without
    /// it the parser reads UTF-8, so no other encoding can hide a DOCTYPE from the search here.
    private static func document(in bytes: [UInt8], name: String) throws(InputError) -> Data {
        guard bytes[...].columnOfInvalidUTF8 == nil, !bytes.contains(0) else {
            throw InputError(file: name, "unsupported encoding: the XML is not UTF-8, as a sitemap must be")
        }
        var start = bytes.firstIndex(of: UInt8(ascii: "<")) ?? 0
        if bytes[start...].starts(with: "<?xml ".utf8), let end = bytes[start...].firstIndex(of: UInt8(ascii: ">")) {
            start = end + 1
        }
        // The line feeds stay, so that lines keep their numbers.
        let data = Data(bytes[..<start].filter { $0 == 0x0A } + bytes[start...])
        if bytes[start...].prefix(100).text.lowercased().contains("<!doctype html") {
            throw ListForm.refusal(of: .xml(root: "html"), file: name)
        }
        guard data.range(of: Data("<!DOCTYPE".utf8)) == nil else {
            let cause = "the XML has a DOCTYPE, which can declare entities that expand without end"
            throw InputError(file: name, "\(cause); a sitemap needs none, so remove it")
        }
        return data
    }

    private func malformation(in parser: XMLParser) -> InputError {
        fault
            ?? InputError(
                file: name, place: TextPlace(line: max(parser.lineNumber, 1), column: max(parser.columnNumber, 1)),
                "invalid XML\(open.last.map { " inside <\($0.shortened)>" } ?? ""): the file is cut short or has a "
                    + "stray tag, or an & is not written as &amp;")
    }

    private func stop(_ parser: XMLParser, for error: InputError) {
        fault = fault ?? error
        parser.abortParsing()
    }

    func parser(
        _ parser: XMLParser, didStartElement element: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        open.append(element)
        if open.count == 1 { namespace = namespaceURI }
        if open == ["urlset", "url", "loc"], namespaceURI == namespace { location = [] }
        if open.count == 1, element != "urlset" {
            stop(parser, for: ListForm.refusal(of: .xml(root: element), file: name))
        } else if open.count > Self.depthLimit {
            let place = TextPlace(line: parser.lineNumber, column: 1)
            let message = "the XML is nested more than \(Self.depthLimit) deep, as no sitemap is"
            stop(parser, for: InputError(file: name, place: place, message))
        }
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
        location? += text.utf8
    }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
        location? += block
    }

    func parser(_ parser: XMLParser, didEndElement element: String, namespaceURI: String?, qualifiedName: String?) {
        if open.count == 3, let text = location?.map({ $0 == 0x0A || $0 == 0x0D ? 0x20 : $0 })[...].trimmed {
            if !text.isEmpty { urls.append(ListedURL(bytes: text, line: parser.lineNumber)) }
            location = nil
        }
        _ = open.popLast()
        isComplete = open.isEmpty
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
        fault = malformation(in: parser)
    }
}
