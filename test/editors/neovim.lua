-- Run by neovim.test.ts as `nvim -l neovim.lua SET_UP SKILL`. Prints what it saw as JSON.
local set_up, skill = arg[1], arg[2]
local seen = {}

local function wait_for(what, found)
  assert(vim.wait(60000, found, 20), 'Gave up waiting for ' .. what)
end

local function diagnostic(code)
  return vim.iter(vim.diagnostic.get(0)):find(function(each) return each.code == code end)
end

local function lens(pattern)
  return vim.iter(vim.lsp.codelens.get({ bufnr = 0 }))
    :map(function(each) return each.lens end)
    :find(function(each) return each.command.title:find(pattern) end)
end

vim.cmd('filetype on')
dofile(set_up)
vim.cmd.edit(skill)

wait_for('the diagnostic', function() return diagnostic('unquoted-colon') ~= nil end)
local fault = diagnostic('unquoted-colon')
seen.diagnostic = { source = fault.source, line = fault.lnum + 1 }
wait_for('the lenses', function() return lens('/120') ~= nil end)
seen.before = lens('/120').command.title

vim.api.nvim_win_set_cursor(0, { fault.lnum + 1, fault.col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
wait_for('the fix', function() return diagnostic('unquoted-colon') == nil end)
wait_for('a new score', function() return lens('/120') ~= nil and lens('/120').command.title ~= seen.before end)
seen.after = lens('/120').command.title
vim.cmd('silent write')

-- The server asks its question through Neovim's own menu, which reads from vim.fn.inputlist when there is no UI.
vim.fn.inputlist = function(lines)
  seen.offered = lines
  return 1
end
vim.lsp.get_clients({ name = 'skillgauge' })[1]:exec_cmd(lens('/20').command, { bufnr = 0 })
wait_for('the lost points', function() return seen.offered ~= nil end)

io.stdout:write('\n', vim.json.encode(seen))
