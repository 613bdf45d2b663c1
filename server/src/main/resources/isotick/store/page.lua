-- Stores a page's (ARGV[4]) zip (ARGV[5]); or with no zip, returns it if it is there.

if not ARGV[5] then
  return { redis.call('HGET', key('pages'), ARGV[4]) or nil }
end
redis.call('HSET', key('pages'), ARGV[4], ARGV[5])
keep('pages')
return {}
