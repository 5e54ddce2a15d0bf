-- lighttpd-policy.conf runs this for every reply. Write your site's policy here.
local site_policy = "default-src 'self'; frame-ancestors 'self'"

local headers = lighty.r.resp_header
local own_policy = headers["Content-Security-Policy"] or ""

-- A browser obeys each of the policies in a list that is parted by commas.
local function add(policy)
    if own_policy ~= "" then
        policy = own_policy .. ", " .. policy
    end
    headers["Content-Security-Policy"] = policy
end

-- The game is known by how its policy begins.
if own_policy:find("default-src 'none'; style-src 'unsafe-hashes'", 1, true) == 1 then
    -- The game's own policy lets any site show it in a frame, so this adds a second one that does not.
    -- To embed the game on another site, remove the line below.
    add("frame-ancestors 'self'")
else
    add(site_policy)
end
