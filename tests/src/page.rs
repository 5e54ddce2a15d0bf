use scraper::{ElementRef, Html, Selector};

use crate::Call;

/// A page's HTML, and what a player reads from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Page(pub String);

impl Page {
    /// The text of each element that matches a CSS selector.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.select(selector, |element| Some(element.text().collect()))
    }

    /// An attribute of each matching element that has it.
    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.select(selector, |element| element.attr(name).map(String::from))
    }

    /// Whether the page shows these words.
    pub fn says(&self, words: &str) -> bool {
        self.texts("main").concat().contains(words)
    }

    /// The message above the board.
    pub fn message(&self) -> String {
        self.texts("h1").concat()
    }

    /// What the page says has just happened, if anything.
    pub fn notice(&self) -> String {
        self.texts("[role=status]").join(" ")
    }

    /// The largest line above the board.
    pub fn headline(&self) -> String {
        self.texts("header .large").concat()
    }

    /// In a game by link, the reader's mark.
    pub fn you(&self) -> String {
        self.attributes("[data-you]", "data-you").concat()
    }

    /// The three rows, as `O__ _X_ ___`.
    pub fn board(&self) -> String {
        self.texts("table tr").join(" ")
    }

    /// What each `<td>` holds, byte for byte.
    pub fn cells(&self) -> Vec<&str> {
        let cells = self.0.split("<td").skip(1);
        cells
            .map(|td| &td[td.find('>').unwrap() + 1..td.find("</td>").unwrap()])
            .collect()
    }

    /// The numbers of the cells whose `<td>` has this attribute with this value, as `012`.
    pub fn cells_with(&self, name: &str, value: &str) -> String {
        let matches = self.select("td", |td| Some(td.attr(name) == Some(value)));
        ('0'..)
            .zip(matches)
            .filter_map(|(cell, is)| is.then_some(cell))
            .collect()
    }

    /// The score, as `1 2 0`.
    pub fn score(&self) -> String {
        self.attributes("[data-score]", "data-score").concat()
    }

    /// The two players as the score names them, as `Ann (O)`.
    pub fn players(&self) -> Vec<String> {
        let entries = self.texts("[data-score] li");
        let name = |entry: &String| entry.rsplit_once(' ').unwrap().0.into();
        entries.iter().take(2).map(name).collect()
    }

    /// The address of the link with this label.
    pub fn link(&self, label: &str) -> Option<String> {
        let href = |a: ElementRef| {
            a.attr("href")
                .filter(|_| a.text().collect::<String>() == label)
                .map(String::from)
        };
        self.select("a", href).pop()
    }

    /// The addresses of the files that the page loads: its stylesheet, any script, and its icon.
    pub fn files(&self) -> Vec<String> {
        self.select("link, script", |element| {
            element
                .attr("href")
                .or(element.attr("src"))
                .map(String::from)
        })
    }

    /// The text of its stylesheet, straight from the executable.
    pub fn stylesheet(&self) -> String {
        file_at(&self.attributes("[rel=stylesheet]", "href").concat())
    }

    /// The page with its stylesheet and its script in it, so that it can be changed and saved as one file.
    #[must_use]
    pub fn standalone(&self) -> Self {
        let style = format!("<style>{}</style></head>", self.stylesheet());
        let mut html = self.0.replace("</head>", &style);
        for address in self.attributes("script", "src") {
            let script = format!("<script>{}</script></body>", file_at(&address));
            html = html.replace("</body>", &script);
        }
        for address in self.files() {
            html = html.replace(&address, "data:,");
        }
        Self(html)
    }

    /// The address of the link in a cell.
    pub fn cell_link(&self, cell: char) -> Option<String> {
        self.attributes(&Self::cell_link_selector(cell), "href")
            .pop()
    }

    /// The CSS selector of the link in a cell.
    pub fn cell_link_selector(cell: char) -> String {
        let cell = cell.to_digit(9).unwrap();
        format!(
            "tr:nth-child({}) td:nth-child({}) a",
            cell / 3 + 1,
            cell % 3 + 1
        )
    }

    fn select<T>(&self, selector: &str, read: impl Fn(ElementRef) -> Option<T>) -> Vec<T> {
        let selector = Selector::parse(selector).unwrap();
        Html::parse_document(&self.0)
            .select(&selector)
            .filter_map(read)
            .collect()
    }
}

fn file_at(address: &str) -> String {
    Call::new(address.strip_prefix('?').unwrap()).run().page.0
}
