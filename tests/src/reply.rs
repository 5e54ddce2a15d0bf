use ureq::http::{HeaderMap, HeaderName, Response};

use crate::Page;

/// What the program answered, directly or through a server.
#[derive(Debug, PartialEq)]
pub struct Reply {
    /// The status code.
    pub status: u16,
    /// The headers, but for CGI's `Status`.
    pub headers: HeaderMap,
    /// The body.
    pub page: Page,
}

impl Reply {
    /// Reads a CGI program's output strictly: the status first, CRLF, and no header twice.
    pub fn from_cgi(output: &str) -> Self {
        let (head, body) = output.split_once("\r\n\r\n").expect("a blank line");
        let mut lines = head.split("\r\n");
        let status = lines.next().and_then(|line| line.strip_prefix("Status: "));
        let (code, _reason) = status
            .and_then(|status| status.split_once(' '))
            .expect("a status");
        let mut headers = HeaderMap::new();
        for line in lines {
            let (name, value) = line.split_once(": ").expect("a header");
            let name: HeaderName = name.parse().unwrap();
            assert_eq!(headers.insert(name, value.parse().unwrap()), None, "{line}");
        }
        Self {
            status: code.parse().unwrap(),
            headers,
            page: Page(body.into()),
        }
    }

    /// A header's value.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// The `name=value` of the cookie that the reply sets.
    pub fn cookie(&self) -> Option<&str> {
        self.header("set-cookie")?.split(';').next()
    }
}

impl From<Response<Vec<u8>>> for Reply {
    fn from(response: Response<Vec<u8>>) -> Self {
        let (head, body) = response.into_parts();
        let page = Page(String::from_utf8_lossy(&body).into());
        Self {
            status: head.status.as_u16(),
            headers: head.headers,
            page,
        }
    }
}
